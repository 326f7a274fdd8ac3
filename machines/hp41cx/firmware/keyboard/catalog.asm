; CATALOG. It runs through its items by itself; R/S stops it, and then SST and BST step and the back arrow leaves.
; Catalogue 2 shows only its headings, until ENTER opens it.
;
; REG_Q[S] is the catalogue's number, and REG_Q[5:3] that of the item.

CATALOG_TIME    equ $028
S_HALTED        equ 8
S_REVERSE       equ 7
S_EXPANDED      equ 6                   ; catalogue 2 shows the functions under its headings
S_ANY_SHOWN     equ 5
KEY_ITEMS       equ 2 * (AT_RUN + 1)
CATALOG_FILES   equ 4
CATALOG_ALARMS  equ 5

; CAT, with its operand in G.
fnCatalog:
        call operandValue
        a=c x
        goto dataError if not isBelow 10
        goto fnEmdir if not differs CATALOG_FILES
        clrst
        goto fnAlarmCatalog if not differs CATALOG_ALARMS
        c=0 w
        a<>c x
        rcr 1
        write REG_Q
        cf S_HALTED

; Shows the item. Each catalogue's routine starts with its number in A[X], and ends in itemShown, nextItem or
; catalogEnd.
showItem:
        read REG_Q
        rcr 3
        a=c x
        rcr 11
        c=c-1 s
        goto programItem if not ?c#0 s
        c=c-1 s
        goto extensionItem if not ?c#0 s
        rept 4
        c=c-1 s
        endr
        goto keyItem if not ?c#0 s
        goto catalogEnd if not isBelow standardCatalogEnd - standardCatalog
        loadAddress standardCatalog
        call listedCode
; The item is the function M[3:0].
functionItem:
        call beginText
        call putFunctionName
; The item's text has been put. Leaves it up for a moment, or while halted until a key says how to go on.
itemShown:
        sf S_ANY_SHOWN
        call endText
        goto .halted if ?fs S_HALTED
        loadTime CATALOG_TIME
        call waitTime
        goto nextItem if not ?key
        sf S_KEY_USED
        keyWord PLAIN_KEYS
        a=c x
        goto switchOff if not differs KEY_ON
        goto nextItem if differs KEY_RUN
        sf S_HALTED

.halted:
        setFlag FLAG_PROMPT
        call updateAnnunciators
        call waitKey
        keyWord PLAIN_KEYS
        a=c x
        if not differs KEY_SHIFT
            changeFlag toggle, FLAG_SHIFT
            goto .halted
        endif
        goto catalogEnd if not differs KEY_BACK
        if not differs KEY_RUN
            cf S_HALTED
        elseif not differs FUNCTION | BYTE_ENTER
            toggle S_EXPANDED
            cf S_HALTED
        else
            goto takeKey if differs FUNCTION | CODE_SST
        endif
        cf S_REVERSE
        if testFlag FLAG_SHIFT
            if ?fs S_HALTED
                sf S_REVERSE
            endif
        endif
        call endEntry
        call updateAnnunciators
; Goes on to the next item, or with S_REVERSE to the one before. An item that does not exist ends here too.
nextItem:
        chip0
        read REG_Q
        rcr 3
        if not ?fs S_REVERSE
            c=c+1 x
        elseif c=c-1 x
            c=0 x
            cf S_REVERSE
        endif
        rcr 11
        write REG_Q
        goto showItem

; There are no more items, or the back arrow was pressed.
catalogEnd:
        call endEntry
        goto done if ?fs S_ANY_SHOWN
; Ends a catalogue that has no items.
catalogEmpty:
        call beginText
        print "CAT EMPTY"
        goto doneMessage

; M[3:0] = the code of function A[X] in the list at C[6:3]. Clobbers A, C, PT.
listedCode:
        a<>c w
        c=0 m
        c=0 s
        rcr 11
        c=a+c m
        fetch
        goto codeOfNumber
