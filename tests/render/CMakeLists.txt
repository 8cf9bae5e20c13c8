scarp_add_tests(render scarp_render)
