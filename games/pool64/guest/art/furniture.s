; The table's pictures. Each is drawn as it stands for the top left, and mirrored for the rest.

        .include "guest/view/view.inc"
        .export cornerPocket, sidePocket, longRail, endRail, diamond, endDiamond, lineDash, trayEnd, trayWall
        .export cardCorner, cardTop, cardSide

WOOD            = YELLOW << 4 | BROWN
TRIM            = BROWN << 4 | GREEN
IRON            = BLACK << 4 | LIGHT_GREY
FELT            = BLACK << 4 | GREEN
TRAY            = BLACK << 4 | DARK_GREY
GILT            = YELLOW << 4 | BLACK

        .segment "ART"

; The cushions' edges meet at the middle of this picture.
cornerPocket:
        .byte 4, 4
        .byte IRON, IRON, IRON, WOOD
        .byte IRON, FELT, FELT, TRIM
        .byte IRON, FELT, FELT, FELT
        .byte WOOD, TRIM, FELT, FELT
        pixels "#########..............#........"
        pixels "######.................#........"
        pixels "#####..................#........"
        pixels "####...................#........"
        pixels "###....................#........"
        pixels "##........#########....#........"
        pixels "#........###########...#........"
        pixels "#......###############.#........"
        pixels "#......#########################"
        pixels "......##########################"
        pixels ".....###########################"
        pixels ".....###################.#.#.#.#"
        pixels ".....####################......."
        pixels ".....###################.#......"
        pixels ".....####################.#....."
        pixels ".....###################.#.#...."
        pixels ".....####################...####"
        pixels ".....###################.....#.#"
        pixels ".....####################......."
        pixels "......##################........"
        pixels ".......################........."
        pixels ".......###############.........."
        pixels "........#############.#........."
        pixels "####################............"
        pixels "........###.#.#.#.#............."
        pixels "........####.#.#................"
        pixels "........###...#................."
        pixels "........####...#................"
        pixels "........###.....#..............."
        pixels "........####....##.............."
        pixels "........###.....#..............."
        pixels "........####....##.............."

; Its left half.
sidePocket:
        .byte 2, 3
        .byte IRON, IRON
        .byte FELT, FELT
        .byte FELT, FELT
        pixels "#..............."
        pixels "#..............."
        pixels "#............###"
        pixels "#..........#####"
        pixels "#.........######"
        pixels "#........#######"
        pixels "#.......########"
        pixels "#.......########"
        pixels "################"
        pixels "################"
        pixels "################"
        pixels ".#.#.#.#########"
        pixels "........########"
        pixels ".......#########"
        pixels ".......#########"
        pixels "......##.#######"
        pixels "#######.#.######"
        pixels ".#.#.#...#.#####"
        pixels "..........#.####"
        pixels ".............#.#"
        pixels "................"
        pixels "................"
        pixels "................"
        pixels "................"

; Wood, cushion, and the cushion's shadow on the cloth.
longRail:
        .byte 1, 3
        .byte WOOD
        .byte TRIM
        .byte FELT
        pixels "........"
        pixels "........"
        pixels "........"
        pixels "........"
        pixels "........"
        pixels "........"
        pixels "........"
        pixels "........"
        pixels "########"
        pixels "########"
        pixels "########"
        pixels ".#.#.#.#"
        pixels "........"
        pixels "........"
        pixels "........"
        pixels "........"
        pixels "########"
        pixels ".#.#.#.#"
        pixels "........"
        pixels "........"
        pixels "........"
        pixels "........"
        pixels "........"
        pixels "........"

; The same, upright.
endRail:
        .byte 3, 1
        .byte WOOD, TRIM, FELT
        pixels "........###.....#......."
        pixels "........####....##......"
        pixels "........###.....#......."
        pixels "........####....##......"
        pixels "........###.....#......."
        pixels "........####....##......"
        pixels "........###.....#......."
        pixels "........####....##......"

; A sight in the wood.
diamond:
        .byte 1, 1
        .byte WOOD
        pixels "........"
        pixels "........"
        pixels "........"
        pixels "....#..."
        pixels "...###.."
        pixels "..#####."
        pixels "...###.."
        pixels "....#..."

; The same, for the short rails.
endDiamond:
        .byte 1, 1
        .byte WOOD
        pixels "........"
        pixels "........"
        pixels "........"
        pixels ".....#.."
        pixels "....###."
        pixels "...#####"
        pixels "....###."
        pixels ".....#.."

; A piece of the scratch line.
lineDash:
        .byte 1, 1
        .byte FELT
        pixels "#......."
        pixels "........"
        pixels "#......."
        pixels "........"
        pixels "#......."
        pixels "........"
        pixels "#......."
        pixels "........"

; The top of a channel for sunk balls.
trayEnd:
        .byte 2, 1
        .byte TRAY, TRAY
        pixels "################"
        pixels "####......######"
        pixels "###........#####"
        pixels "##..........####"
        pixels "#............###"
        pixels "..............##"
        pixels "..............##"
        pixels "..............##"

; Its length.
trayWall:
        .byte 2, 1
        .byte TRAY, TRAY
        pixels "..............##"
        pixels "..............##"
        pixels "..............##"
        pixels "..............##"
        pixels "..............##"
        pixels "..............##"
        pixels "..............##"
        pixels "..............##"

; The frame of the card that shows the result.
cardCorner:
        .byte 1, 1
        .byte GILT
        pixels "........"
        pixels "........"
        pixels "..###.##"
        pixels "..#.#..."
        pixels "..######"
        pixels "....#..."
        pixels "..#.#..."
        pixels "..#.#..."

cardTop:
        .byte 1, 1
        .byte GILT
        pixels "........"
        pixels "........"
        pixels "########"
        pixels "........"
        pixels "########"
        pixels "........"
        pixels "........"
        pixels "........"

cardSide:
        .byte 1, 1
        .byte GILT
        pixels "..#.#..."
        pixels "..#.#..."
        pixels "..#.#..."
        pixels "..#.#..."
        pixels "..#.#..."
        pixels "..#.#..."
        pixels "..#.#..."
        pixels "..#.#..."
