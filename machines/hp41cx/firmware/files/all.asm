; Extended memory and its files.

        include "layout.asm"
        include "directory.asm"
        include "places.asm"
        include "names.asm"
        include "manage.asm"
        include "list.asm"
        include "data.asm"
        include "records.asm"
        include "edit.asm"
        include "read.asm"
        include "programs.asm"
