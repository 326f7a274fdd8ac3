# Most of a unit's time would go on the libraries' headers, so they are compiled once: for plain code, for Qt's
# and for tests.

set(plain_headers <algorithm> <array> <deque> <functional> <map> <memory> <optional> <set> <span> <string> <variant>
                  <vector> <fmt/format.h> <nlohmann/json.hpp>)
set(qt_headers ${plain_headers} <filesystem> <QAction> <QApplication> <QBoxLayout> <QComboBox> <QDateTime> <QDialog>
               <QDir> <QFileDialog> <QLabel> <QListWidget> <QMainWindow> <QMenu> <QMouseEvent> <QPainter>
               <QPushButton> <QThreadPool> <QTimer> <QToolButton> <QTreeWidget>)

function(parlor_header_set name headers)
    file(CONFIGURE OUTPUT "${PROJECT_BINARY_DIR}/${name}.cpp" CONTENT "")
    add_library(${name} OBJECT "${PROJECT_BINARY_DIR}/${name}.cpp")
    target_link_libraries(${name} PRIVATE fmt::fmt nlohmann_json::nlohmann_json ${ARGN})
    target_precompile_headers(${name} PRIVATE ${headers})
endfunction()

if(PARLOR_PRECOMPILE)
    # Libraries' flags bring these to some units, and a header set must have been compiled with the same.
    add_compile_definitions(_REENTRANT)
    parlor_header_set(headers_plain "${plain_headers}")
endif()
if(PARLOR_PRECOMPILE AND PARLOR_GUI)
    parlor_header_set(headers_qt "${qt_headers}" Qt6::Widgets)
    target_compile_options(headers_qt PRIVATE $<$<CONFIG:Release>:-O1>)
endif()

# parlor_compile_quickly(TARGET plain|qt|test)
# Gives a target a header set. Code that uses Qt mostly waits, for people or for a machine, so it is optimised less,
# and tests not at all. GCC needs a header set and its users at the same level.
function(parlor_compile_quickly target set)
    if(NOT set STREQUAL "plain")
        target_compile_options(${target} PRIVATE $<$<CONFIG:Release>:-O$<STREQUAL:${set},qt>>)
    endif()
    if(TARGET headers_${set})
        target_link_libraries(${target} PRIVATE fmt::fmt nlohmann_json::nlohmann_json)
        if(PARLOR_GUI AND NOT set STREQUAL "plain")
            target_link_libraries(${target} PRIVATE Qt6::Widgets)
        endif()
        target_precompile_headers(${target} REUSE_FROM headers_${set})
    endif()
endfunction()
