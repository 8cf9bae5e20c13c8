#pragma once

#include "core/sites/region.h"

#include <memory>
#include <unordered_map>

namespace scarp {

// A long cliff is dressed in sections, each a region of its own. That bounds the work that a change
// causes, and how much of a world must be read to dress part of it.

/// In cells.
struct SectionRules {
    int length;       ///< Across a district.
    int longestWhole; ///< A cliff that is no longer than this is not parted.

    /// Beyond any one of a section's cells, within which the ground decides what that section is.
    int reach() const;
    /// Specks share rocks only within this.
    int longestCluster() const { return longestWhole / 3; }
};

/// The ground that wants rock in one row of tiles.
struct SpanBand {
    Hash key = 0; ///< Of all that it depends on.
    std::vector<RowSpan> spans;
    std::vector<District> districts; ///< Of each span.
};

struct Section {
    std::vector<RowSpan> spans;
    WorldBox cells; ///< Round them, counted on the map.
    int cliff = 0;  ///< The same for all the sections of one.
    std::optional<SectionPlace> place;
};

/// In the order of their first cells. `rules` has one for each zone.
std::vector<Section> findSections(std::span<const std::shared_ptr<const SpanBand>> bands,
                                  std::span<const SectionRules> rules, const CancelFlag& cancel);

/// What the mask has found, also beyond the regions that are dressed.
struct SteepGround {
    std::vector<SectionRules> rules; ///< Per zone.
    std::vector<std::shared_ptr<const SpanBand>> bands;
    std::unordered_map<Hash, std::shared_ptr<const Region>>
        byKey; ///< Also those that are too small.
    std::vector<std::shared_ptr<const Region>> regions;
};

} // namespace scarp
