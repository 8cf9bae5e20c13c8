#include "core/io/project/mask_cache.h"

#include "core/base/append.h"
#include "core/io/terrain/tile_files.h"
#include <utility>

namespace scarp {

std::shared_ptr<const MaskBitmap> MaskCache::bitmapOf(const Path& file, const MaskReading& reading,
                                                      MaskDepth depth, const Heightfield& terrain) {
    if (file.empty()) {
        return nullptr;
    }
    const Key key{file, reading, depth};
    Entry& entry = entries_[key];
    const MaskGround ground = isTileSet(file) ? MaskGround::of(terrain) : MaskGround{};
    MaskReading settled = reading;
    LoadedMask guess;
    if (!ground.cells.isEmpty()) {
        guess = entry.guess.get(ground.tiles, [&] {
            return loadMask(file, reading, depth,
                            {ground.tiles, WorldBox(ground.cells.min()), ground.world});
        });
        settled.channel = guess.channel;
    }
    LoadedMask mask = entry.mask.get({ground, settled.channel},
                                     [&] { return loadMask(file, settled, depth, ground); });
    append(mask.warnings, guess.warnings);
    append(mask.guesses, guess.guesses);
    if (std::ranges::count(used_, key, &decltype(used_)::value_type::first) == 0) {
        used_.emplace_back(key, mask);
    }
    return mask.bitmap;
}

std::vector<LoadedMask> MaskCache::takeUsed() {
    std::map<Key, Entry> kept;
    std::vector<LoadedMask> masks;
    for (auto& [key, mask] : std::exchange(used_, {})) {
        kept.insert(entries_.extract(key));
        masks.push_back(std::move(mask));
    }
    entries_ = std::move(kept);
    return masks;
}

} // namespace scarp
