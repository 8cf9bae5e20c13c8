#include "core/model/library/mesh_file_settings.h"

#include <algorithm>

namespace scarp {

void MeshFileSettings::group(const std::vector<std::string>& objects, ObjectGrouping grouping) {
    for (const std::string& object : objects) {
        rocks.erase(object);
    }
    // A rock that was named after one of them takes the name of an object that it still has.
    std::map<std::string, std::string> renamed;
    for (auto& [object, rock] : rocks) {
        if (std::ranges::count(objects, rock) > 0) {
            rock = renamed.try_emplace(rock, object).first->second;
        }
    }
    for (const std::string& object : objects) {
        rocks[object] = grouping == ObjectGrouping::Join    ? objects.front()
                        : grouping == ObjectGrouping::Split ? object
                                                            : std::string();
    }
}

} // namespace scarp
