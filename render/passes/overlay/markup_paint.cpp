#include "render/passes/overlay/markup_paint.h"

#include "core/model/markup/markup_colours.h"

#include <bit>
#include <numeric>

namespace scarp {
namespace {

// paint.frag relies on these. A texel holds two cells, as they lie in a tile.
static_assert(sizeof(MarkupCell) == 2 && tileSide == 64);
constexpr int slotWidth = tileSide / 2;
constexpr int slotsAcross = 128;
constexpr int mostSlotRows = 256;
constexpr int paletteSize = 256 + 3;

/// A colour per zone, and then one per CellRule.
std::vector<Colour> markupPalette() {
    std::vector<Colour> colours(paletteSize, Colour{.alpha = 0});
    for (int zone = 1; zone < 256; ++zone) {
        colours[zone] = colourOfPaint(Paint::Zone, zone);
    }
    colours[256 + static_cast<int>(CellRule::Include)] = colourOfPaint(Paint::Include);
    colours[256 + static_cast<int>(CellRule::Exclude)] = colourOfPaint(Paint::Exclude);
    return colours;
}

} // namespace

MarkupPaint::MarkupPaint()
    : palette_(gl::Texture::Format::Colour, gl::Texture::Filter::Nearest, paletteSize, 1,
               markupPalette().data()) {}

void MarkupPaint::makeRoom(std::size_t tiles, FrameBudget& budget) {
    const int rows = std::min({static_cast<int>(std::bit_ceil(tiles / slotsAcross + 1)),
                               mostSlotRows, gl::largestTextureSide() / tileSide});
    if (!atlas_ || atlas_->height() < rows * tileSide) {
        atlas_ =
            std::make_unique<gl::Texture>(gl::Texture::Format::Colour, gl::Texture::Filter::Nearest,
                                          slotsAcross * slotWidth, rows * tileSide);
        budget.noteAllocation(sizeof(Colour) * atlas_->width() * atlas_->height());
        slots_.clear();
        freeSlots_.resize(static_cast<std::size_t>(rows) * slotsAcross);
        std::iota(freeSlots_.rbegin(), freeSlots_.rend(), 0);
    }
}

void MarkupPaint::update(const std::shared_ptr<const MarkupRaster>& markupRaster,
                         FrameBudget& budget) {
    const FrameBudget::Stopwatch stopwatch(budget);
    if (markupRaster == markupRaster_ && isComplete_) {
        return;
    }
    markupRaster_ = markupRaster;
    isComplete_ = true;
    std::unordered_map<Hash, const MarkupTile*> wanted;
    for (const auto& tile : markupRaster->tiles.values()) {
        if (tile) {
            wanted.try_emplace(tile->contentHash(), tile.get());
        }
    }
    makeRoom(wanted.size(), budget);
    for (auto held = slots_.begin(); held != slots_.end();) {
        if (wanted.erase(held->first) > 0) {
            ++held;
        } else {
            freeSlots_.push_back(held->second);
            held = slots_.erase(held);
        }
    }
    for (const auto& [hash, tile] : wanted) {
        if (freeSlots_.empty()) {
            break; // The graphics card takes no larger atlas, so the rest goes untinted.
        }
        isComplete_ = budget.mayUpload();
        if (!isComplete_) {
            break;
        }
        budget.noteUpload(sizeof(MarkupTile::Cells));
        const int slot = slots_[hash] = freeSlots_.back();
        freeSlots_.pop_back();
        atlas_->setArea(slot % slotsAcross * slotWidth, slot / slotsAcross * tileSide, slotWidth,
                        tileSide, tile->cells().data());
    }

    std::vector<Colour> places;
    places.reserve(markupRaster->tiles.values().size());
    for (const auto& tile : markupRaster->tiles.values()) {
        const auto slot = tile ? slots_.find(tile->contentHash()) : slots_.end();
        places.push_back(slot == slots_.end()
                             ? Colour{.alpha = 0}
                             : Colour{static_cast<std::uint8_t>(slot->second % slotsAcross),
                                      static_cast<std::uint8_t>(slot->second / slotsAcross)});
    }
    index_ = std::make_unique<gl::Texture>(
        gl::Texture::Format::Colour, gl::Texture::Filter::Nearest, markupRaster->tiles.columns(),
        markupRaster->tiles.rows(), places.data());
}

void MarkupPaint::apply(gl::Program& program) const {
    program.set("markupIndex", *index_);
    program.set("markupAtlas", *atlas_);
    program.set("markupPalette", palette_);
}

} // namespace scarp
