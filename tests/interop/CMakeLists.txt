add_executable(scarp_gimbal_scene EXCLUDE_FROM_ALL gimbal_scene.cpp)
target_link_libraries(scarp_gimbal_scene PRIVATE scarp_core)
set_target_properties(scarp_gimbal_scene PROPERTIES
    RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
