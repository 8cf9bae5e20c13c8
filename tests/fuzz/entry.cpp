#include "tests/fuzz/fuzzing.h"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    scarp::fuzz::SCARP_FUZZ_TARGET({reinterpret_cast<const char*>(data), size});
    return 0;
}
