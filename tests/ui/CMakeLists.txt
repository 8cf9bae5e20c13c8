scarp_add_tests(ui scarp_ui)
target_precompile_headers(test_ui PRIVATE <QApplication> <QFileDialog> <QMainWindow>)

# The window's exports are compared with those of the command line.
add_dependencies(test_ui scarp-cli)
target_compile_definitions(test_ui PRIVATE SCARP_CLI="$<TARGET_FILE:scarp-cli>")

# The translations and the parameter reference are compared with the sources.
target_compile_definitions(test_ui PRIVATE SCARP_ROOT="${PROJECT_SOURCE_DIR}"
    SCARP_CMAKE="${CMAKE_COMMAND}" SCARP_LUPDATE="${SCARP_LUPDATE}")
