#pragma once

#include "core/io/terrain/image_file.h"

// Heights that are spread over the 8-bit channels of a colour picture.
namespace scarp {

/// The two channels that hold a 16-bit number.
struct BytePair {
    int high;
    int low;
    bool operator==(const BytePair&) const = default;
};

/// Among the first three channels, which must have 8 bits.
std::optional<BytePair> findBytePair(const ImageFile& image);

/// Whether it is Terrain-RGB or Terrarium, whose colours are metres.
bool isMapTile(HeightConvention convention);
std::string nameOfMapTile(HeightConvention tile);
[[noreturn]] void refuseAsMapTile(HeightConvention tile);

} // namespace scarp
