scarp_add_tests(app)
add_dependencies(test_app scarp-cli)
target_compile_definitions(test_app PRIVATE SCARP_CLI="$<TARGET_FILE:scarp-cli>")
