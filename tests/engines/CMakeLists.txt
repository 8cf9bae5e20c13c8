find_package(Python3 3.10 REQUIRED COMPONENTS Interpreter)

# Blender and Godot are large downloads, so only blender/run and godot/run try their add-ons.
foreach(engine unity unreal)
    add_test(NAME engines/${engine} COMMAND Python3::Interpreter -B -m unittest
        WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
    set_tests_properties(engines/${engine} PROPERTIES
        ENVIRONMENT "SCARP_ENGINE=${engine};SCARP_CLI=$<TARGET_FILE:scarp-cli>")
endforeach()
