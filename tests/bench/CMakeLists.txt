find_package(benchmark QUIET)
if(benchmark_FOUND)
    add_executable(scarp_bench EXCLUDE_FROM_ALL)
    scarp_add_sources(scarp_bench)
    target_link_libraries(scarp_bench PRIVATE scarp_ui benchmark::benchmark)
    set_target_properties(scarp_bench PROPERTIES
        RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
endif()
