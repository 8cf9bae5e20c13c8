#include "render/overlay/plan_paint.h"

#include "core/direction/plan_colours.h"

#include <bit>
#include <numeric>

namespace scarp {
namespace {

// paint.frag relies on these. A texel holds two cells, as they lie in a tile.
static_assert(sizeof(PlanCell) == 2 && tileSide == 64);
constexpr int slotWidth = tileSide / 2;
constexpr int slotsAcross = 128;
constexpr int mostSlotRows = 256;
constexpr int paletteSize = 256 + 3;

/// A colour per zone, and then one per CellRule.
std::vector<Colour> planPalette() {
    std::vector<Colour> colours(paletteSize, Colour{.alpha = 0});
    for (int zone = 1; zone < 256; ++zone) {
        colours[zone] = colourOfPaint(Paint::Zone, zone);
    }
    colours[256 + static_cast<int>(CellRule::Include)] = colourOfPaint(Paint::Include);
    colours[256 + static_cast<int>(CellRule::Exclude)] = colourOfPaint(Paint::Exclude);
    return colours;
}

} // namespace

PlanPaint::PlanPaint()
    : palette_(gl::Texture::Format::Colour, gl::Texture::Filter::Nearest, paletteSize, 1,
               planPalette().data()) {}

void PlanPaint::makeRoom(std::size_t tiles, Pace& pace) {
    const int rows = std::min({static_cast<int>(std::bit_ceil(tiles / slotsAcross + 1)),
                               mostSlotRows, gl::largestTextureSide() / tileSide});
    if (!atlas_ || atlas_->height() < rows * tileSide) {
        atlas_ =
            std::make_unique<gl::Texture>(gl::Texture::Format::Colour, gl::Texture::Filter::Nearest,
                                          slotsAcross * slotWidth, rows * tileSide);
        pace.noteAllocation(sizeof(Colour) * atlas_->width() * atlas_->height());
        slots_.clear();
        freeSlots_.resize(static_cast<std::size_t>(rows) * slotsAcross);
        std::iota(freeSlots_.rbegin(), freeSlots_.rend(), 0);
    }
}

void PlanPaint::update(const std::shared_ptr<const GroundPlan>& plan, Pace& pace) {
    const Pace::Stopwatch stopwatch(pace);
    if (plan == plan_ && isComplete_) {
        return;
    }
    plan_ = plan;
    isComplete_ = true;
    std::unordered_map<Hash, const PlanTile*> wanted;
    for (const auto& tile : plan->tiles.values()) {
        if (tile) {
            wanted.try_emplace(tile->contentHash(), tile.get());
        }
    }
    makeRoom(wanted.size(), pace);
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
        isComplete_ = pace.mayUpload();
        if (!isComplete_) {
            break;
        }
        pace.noteUpload(sizeof(PlanTile::Cells));
        const int slot = slots_[hash] = freeSlots_.back();
        freeSlots_.pop_back();
        atlas_->setArea(slot % slotsAcross * slotWidth, slot / slotsAcross * tileSide, slotWidth,
                        tileSide, tile->cells().data());
    }

    std::vector<Colour> places;
    places.reserve(plan->tiles.values().size());
    for (const auto& tile : plan->tiles.values()) {
        const auto slot = tile ? slots_.find(tile->contentHash()) : slots_.end();
        places.push_back(slot == slots_.end()
                             ? Colour{.alpha = 0}
                             : Colour{static_cast<std::uint8_t>(slot->second % slotsAcross),
                                      static_cast<std::uint8_t>(slot->second / slotsAcross)});
    }
    index_ =
        std::make_unique<gl::Texture>(gl::Texture::Format::Colour, gl::Texture::Filter::Nearest,
                                      plan->tiles.columns(), plan->tiles.rows(), places.data());
}

void PlanPaint::apply(gl::Program& program) const {
    program.set("planIndex", *index_);
    program.set("planAtlas", *atlas_);
    program.set("planPalette", palette_);
}

} // namespace scarp
