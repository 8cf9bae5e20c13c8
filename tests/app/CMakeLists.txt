scarp_add_tests(app Qt6::Gui)
add_dependencies(test_app scarp-cli)
target_compile_definitions(test_app PRIVATE SCARP_CLI="$<TARGET_FILE:scarp-cli>")
