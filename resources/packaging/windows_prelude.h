// On Windows every source starts with this. Qt, TBB and libtiff include windows.h, whose macros
// would otherwise replace ordinary words in whatever comes after them.
#pragma once

#ifndef NOMINMAX
#define NOMINMAX
#endif
#define WIN32_LEAN_AND_MEAN
#define NOGDI
#include <windows.h>

#undef near
#undef far
#undef NEAR
#undef FAR
#define NEAR
#define FAR
