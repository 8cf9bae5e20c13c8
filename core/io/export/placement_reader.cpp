#include "core/io/export/placement_reader.h"

#include "core/base/message.h"
#include "core/base/text.h"
#include "core/io/export/placement_json.h"
#include "core/io/export/placement_listing.h"
#include "core/io/files/input_file.h"
#include "core/level/layer.h"

namespace scarp {
PlacedRocks loadPlacements(const Path& file, const Heightfield& terrain,
                           const std::array<double, 3>& origin) {
    return namingFile(file,
                      [&] { return decodePlacements(readListingFile(file), terrain, origin); });
}

PlacedRocks decodePlacements(std::string_view bytes, const Heightfield& terrain,
                             const std::array<double, 3>& origin) {
    PlacementListing listing = decodeListing(bytes, {placementsFormat, placementsVersion});
    listing.checkIdsDiffer();
    const FrameMap map = listing.mapOnto(terrain, origin);
    std::vector<std::string> layers;
    std::vector<Placement> rocks;
    rocks.reserve(listing.rocks.size());
    for (const ListedRock& listed : listing.rocks) {
        Placement& rock =
            rocks.emplace_back(map.rockAt(listed.pose, listing.halfTurns[listed.prefab]));
        rock.id = listed.id;
        for (const int axis : {0, 1}) {
            rock.datum.at(axis) =
                static_cast<std::int16_t>(rock.datum.at(axis) + terrain.place().datum.at(axis));
        }
        rock.prefab = static_cast<int>(listed.prefab);
        rock.role = listed.role;
        rock.formation = listed.formation;
        rock.layer = static_cast<LayerId>(std::ranges::find(layers, listed.layer) - layers.begin());
        if (rock.layer == layers.size()) {
            layers.push_back(listed.layer);
        }
        if (layers.size() > maxLayers) {
            throw Error(
                Message::tr("its rocks are in more than %1 layers", {std::to_string(maxLayers)}));
        }
    }
    std::ranges::sort(rocks, {}, &Placement::id);
    return {listing.engine, std::move(listing.prefabs), std::move(rocks), std::move(layers)};
}

Fingerprints fingerprintsOfPlacements(std::string_view bytes) {
    const PlacementListing listing = decodeListing(bytes, {placementsFormat, placementsVersion});
    const auto hashOfNumbers = [](const auto& numbers) {
        return hashBytes(std::as_bytes(std::span(numbers.data(), numbers.size())));
    };
    Fingerprints rocks;
    rocks.reserve(listing.rocks.size());
    for (const ListedRock& rock : listing.rocks) {
        const FramedPose& pose = rock.pose;
        rocks.push_back(
            {rock.id, hashOf(hashText(listing.prefabs[rock.prefab]), hashOfNumbers(pose.position),
                             hashOfNumbers(pose.rotation), hashOfNumbers(pose.scale))});
    }
    return rocks;
}

} // namespace scarp
