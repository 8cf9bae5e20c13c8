# Brings the file TS up to date with the texts in the sources and the built-in presets.
#   cmake -DLUPDATE=PROGRAM -DTS=FILE -DSCRATCH=FOLDER -P update.cmake
cmake_minimum_required(VERSION 3.22)
get_filename_component(root ${CMAKE_CURRENT_LIST_DIR}/../.. ABSOLUTE)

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

# Unless Message::tr is qualified from the top, lupdate takes the std:: of a free function's result
# for its class, and warns. So it reads copies in which it is.
set(copies ${SCRATCH}/lupdate_sources)
file(REMOVE_RECURSE ${copies})
foreach(layer core render ui)
    file(GLOB_RECURSE sources RELATIVE ${root} ${root}/${layer}/*.cpp ${root}/${layer}/*.h)
    foreach(source ${sources})
        file(READ ${root}/${source} code)
        string(REPLACE "Message::tr(" "::Message::tr(" code "${code}")
        file(WRITE ${copies}/${source} "${code}")
    endforeach()
endforeach()

execute_process(COMMAND_ERROR_IS_FATAL ANY COMMAND ${LUPDATE} -locations none -no-obsolete
    -I ${copies} ${copies} ${marks} -ts ${TS})
