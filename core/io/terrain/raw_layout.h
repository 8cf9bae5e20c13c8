#pragma once

#include "core/io/files/input_file.h"
#include "core/io/terrain/stored_heights.h"

namespace scarp {

struct RawLayout {
    SampleType type;
    ByteOrder order = ByteOrder::Little;
    int columns = 0;
    int rows = 0;
};

/// Whatever the options and the extension leave open is guessed: the reading that makes the
/// smoothest ground wins. Throws an Error if no reading fits.
RawLayout guessRawLayout(InputFile& file, const HeightmapOptions& options);

} // namespace scarp
