find_package(Python3 3.10 REQUIRED COMPONENTS Interpreter)

# Blender is a large download, so only tests/engines/blender/run tries its add-on.
foreach(engine unity unreal godot)
    add_test(NAME engines/${engine} COMMAND Python3::Interpreter -B -m unittest
        WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
    set_tests_properties(engines/${engine} PROPERTIES
        ENVIRONMENT "SCARP_ENGINE=${engine};SCARP_CLI=$<TARGET_FILE:scarp-cli>")
endforeach()
