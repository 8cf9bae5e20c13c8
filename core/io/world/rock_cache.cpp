#include "core/io/world/rock_cache.h"

#include "core/base/message.h"
#include "core/io/files/file_batch.h"
#include "core/io/files/input_file.h"
#include "core/io/files/little_endian.h"

#include <fstream>

namespace scarp {
namespace {

constexpr std::string_view rockCacheHeader = "scarp-cache 1\n";
constexpr std::uint64_t largestSquareMegabytes = 4096;

/// Visits each of a rock's numbers.
template <class Rock, class Visit>
void forNumbersOfRock(Rock& rock, const Visit& visit) {
    visit(rock.id);
    visit(rock.prefab);
    for (int axis = 0; axis < 3; ++axis) {
        visit(rock.position[axis]);
        visit(rock.scale[axis]);
    }
    for (int axis = 0; axis < 4; ++axis) {
        visit(rock.rotation.coeffs()[axis]);
    }
    visit(rock.role);
    visit(rock.formation);
    visit(rock.layer);
    visit(rock.datum[0]);
    visit(rock.datum[1]);
}

} // namespace

RockCache::RockCache(Path folder) : folder_(std::move(folder)) {
    makeFolderFor(fileOf({0, 0}));
}

Path RockCache::fileOf(const WorldCell& square) const {
    return folder_ /
           (std::to_string(square.x()) + '_' + std::to_string(square.y()) + ".scarpcache");
}

std::optional<std::vector<Placement>> RockCache::find(const WorldCell& square, Hash key) const {
    try {
        const std::string all = InputFile(fileOf(square)).readAll(largestSquareMegabytes);
        std::string_view bytes = all;
        const bool isOurs = takeBytes(bytes, rockCacheHeader.size()) == rockCacheHeader;
        if (const Hash check = takeLittleEndian<Hash>(bytes);
            !isOurs || check != hashOf(key, hashText(bytes))) {
            return std::nullopt;
        }
        std::vector<Placement> rocks;
        while (!bytes.empty()) {
            forNumbersOfRock(rocks.emplace_back(), [&]<class Number>(Number& number) {
                number = takeLittleEndian<Number>(bytes);
            });
        }
        return rocks;
    } catch (const Error&) {
        return std::nullopt;
    }
}

void RockCache::keep(const WorldCell& square, Hash key, std::span<const Placement> rocks) const {
    std::string bytes;
    for (const Placement& rock : rocks) {
        forNumbersOfRock(rock, [&](auto number) { appendLittleEndian(bytes, number); });
    }
    std::string head(rockCacheHeader);
    appendLittleEndian(head, hashOf(key, hashText(bytes)));
    // Not through a FileBatch, which would wait for the disk thousands of times. A file that is
    // cut short fails its check.
    if (!(std::ofstream(fileOf(square), std::ios::binary) << head << bytes << std::flush)) {
        throw Error(Message::tr("%1: cannot be written", {pathText(fileOf(square))}));
    }
}

} // namespace scarp
