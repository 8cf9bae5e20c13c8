#pragma once

#include <array>
#include <string>

namespace scarp {

struct Sun {
    float bearing = 240;  ///< Degrees, as a camera's yaw: the way one looks to face it.
    float elevation = 34; ///< Degrees above the horizon.

    bool operator==(const Sun&) const = default;
};

constexpr float lowestSun = 1; ///< Degrees.

/// A view of the terrain that the artist has named.
struct Bookmark {
    std::string name;
    std::array<double, 3> eye = {}; ///< Metres; x and z as a MapPoint has them.
    float yaw = 0;        ///< Degrees: 0 looks to the top of the heightmap, 90 to its right.
    float pitch = 0;      ///< Degrees below the horizon.
    float distance = 100; ///< Metres to what it looks at.
    Sun sun = {};

    bool operator==(const Bookmark&) const = default;
};

} // namespace scarp
