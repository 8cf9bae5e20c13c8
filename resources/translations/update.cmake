# Brings the file TS up to date with the texts in the sources and the built-in presets.
#   cmake -DLUPDATE=PROGRAM -DTS=FILE -DSCRATCH=FOLDER -P update.cmake
cmake_minimum_required(VERSION 3.22)
set(root ${CMAKE_CURRENT_LIST_DIR}/../..)

# lupdate does not read JSON, so it is shown the presets' texts as C++.
set(marks ${SCRATCH}/preset_texts.cpp)
file(WRITE ${marks} "")
file(GLOB presets ${root}/resources/presets/*.json)
foreach(preset ${presets})
    file(READ ${preset} json)
    foreach(key name description)
        string(JSON text GET "${json}" ${key})
        file(APPEND ${marks} "QT_TRANSLATE_NOOP(\"Declarations\", R\"(${text})\");\n")
    endforeach()
endforeach()

execute_process(COMMAND_ERROR_IS_FATAL ANY COMMAND ${LUPDATE} -locations none -no-obsolete
    -I ${root} ${root}/core ${root}/render ${root}/ui ${marks} -ts ${TS})
