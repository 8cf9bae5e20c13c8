#include "core/sites/sections.h"

#include "core/base/disjoint_sets.h"
#include "core/sites/districts.h"

#include <map>

namespace scarp {
namespace {

/// A part under a district's length over this joins the neighbour that it shares most border with.
constexpr int sliversPerDistrict = 4;

/// Connected cells of one zone and district.
struct CliffPart {
    WorldBox cells;
    District district;
    int zone;
};

/// Two spans of one cliff that touch, but lie in different districts.
struct SpanContact {
    int first;
    int second;
};

class SectionFinder {
public:
    SectionFinder(std::span<const std::shared_ptr<const SpanBand>> bands,
                  std::span<const SectionRules> rules)
        : rules_(rules) {
        std::size_t count = 0;
        for (const auto& band : bands) {
            count += band->spans.size();
        }
        spans_.reserve(count);
        districts_.reserve(count);
        for (const auto& band : bands) {
            spans_.insert(spans_.end(), band->spans.begin(), band->spans.end());
            districts_.insert(districts_.end(), band->districts.begin(), band->districts.end());
        }
    }

    void findParts() {
        DisjointSets sets(spans_.size());
        const auto meet = [&](int first, int second) {
            if (spans_[first].zone != spans_[second].zone) {
                return;
            }
            if (districts_[first] == districts_[second]) {
                sets.join(first, second);
            } else {
                contacts_.push_back({first, second});
            }
        };
        forTouchingSpans(spans_, meet);
        for (int span = 1; span < std::ssize(spans_); ++span) {
            if (spans_[span - 1].row == spans_[span].row &&
                spans_[span - 1].end == spans_[span].begin) {
                meet(span - 1, span);
            }
        }
        partOfSpan_.resize(spans_.size());
        for (int index = 0; index < std::ssize(spans_); ++index) {
            const RowSpan& span = spans_[index];
            const int root = sets.root(index);
            if (root == index) {
                partOfSpan_[index] = static_cast<int>(parts_.size());
                parts_.push_back({{}, districts_[index], span.zone});
            }
            partOfSpan_[index] = partOfSpan_[root];
            parts_[partOfSpan_[index]].cells.extend(
                WorldBox(WorldCell(span.begin, span.row), WorldCell(span.end - 1, span.row)));
        }
    }

    /// Each part goes with its host, whose district the section has.
    std::vector<Section> sections() const {
        DisjointSets cliffs(parts_.size());
        for (const SpanContact& contact : contacts_) {
            cliffs.join(partOfSpan_[contact.first], partOfSpan_[contact.second]);
        }
        std::vector<WorldBox> cliffCells(parts_.size());
        for (int part = 0; part < std::ssize(parts_); ++part) {
            cliffCells[cliffs.root(part)].extend(parts_[part].cells);
        }
        const std::vector<int> hosts = hostsOfSlivers();
        std::vector<Section> all;
        std::vector<int> sectionOfHost(parts_.size(), -1);
        std::vector<int> sectionOfPart(parts_.size());
        for (int part = 0; part < std::ssize(parts_); ++part) {
            const SectionRules& rules = rules_[parts_[part].zone];
            const int cliff = cliffs.root(part);
            const bool isWhole = cellCountsOf(cliffCells[cliff]).maxCoeff() <= rules.longestWhole;
            const int host = isWhole ? cliff : hosts[part];
            if (sectionOfHost[host] < 0) {
                sectionOfHost[host] = static_cast<int>(all.size());
                all.emplace_back().cliff = cliff;
                if (!isWhole || rules.longestWhole == rules.length) {
                    all.back().place = SectionPlace{parts_[host].district, rules.length};
                }
            }
            sectionOfPart[part] = sectionOfHost[host];
            all[sectionOfPart[part]].cells.extend(parts_[part].cells);
        }
        addSpansTo(all, sectionOfPart);
        addBordersTo(all, sectionOfPart);
        return all;
    }

private:
    bool isSliver(int part) const {
        return sliversPerDistrict * cellCountsOf(parts_[part].cells).maxCoeff() <=
               rules_[parts_[part].zone].length;
    }

    /// The columns of each span's cells that touch the other.
    std::array<std::pair<int, int>, 2> touchingColumns(const SpanContact& contact) const {
        const RowSpan& first = spans_[contact.first];
        const RowSpan& second = spans_[contact.second];
        if (first.row == second.row) {
            return {std::pair<int, int>(first.end - 1, first.end),
                    {second.begin, second.begin + 1}};
        }
        const std::pair<int, int> shared(std::max(first.begin, second.begin),
                                         std::min(first.end, second.end));
        return {shared, shared};
    }

    /// No sliver is a host to another, so none joins a distant part.
    std::vector<int> hostsOfSlivers() const {
        std::map<std::pair<int, int>, int> sides;
        for (const SpanContact& contact : contacts_) {
            const int first = partOfSpan_[contact.first];
            const int second = partOfSpan_[contact.second];
            if (isSliver(first) != isSliver(second)) {
                const auto [begin, end] = touchingColumns(contact).front();
                sides[isSliver(first) ? std::pair(first, second) : std::pair(second, first)] +=
                    end - begin;
            }
        }
        std::vector<int> hosts(parts_.size());
        std::iota(hosts.begin(), hosts.end(), 0);
        // Ties go by district, as the order of parts can depend on distant ground.
        std::vector<std::array<int, 3>> best(parts_.size());
        for (const auto& [pair, count] : sides) {
            const auto [sliver, host] = pair;
            const std::array claim{count, parts_[host].district.x(), parts_[host].district.y()};
            if (claim > best[sliver]) {
                best[sliver] = claim;
                hosts[sliver] = host;
            }
        }
        return hosts;
    }

    void addSpansTo(std::vector<Section>& sections, const std::vector<int>& sectionOfPart) const {
        for (std::size_t index = 0; index < spans_.size(); ++index) {
            const RowSpan& span = spans_[index];
            std::vector<RowSpan>& own = sections[sectionOfPart[partOfSpan_[index]]].spans;
            if (!own.empty() && own.back().row == span.row && own.back().end == span.begin) {
                own.back().end = span.end;
            } else {
                own.push_back(span);
            }
        }
    }

    void addBordersTo(std::vector<Section>& sections, const std::vector<int>& sectionOfPart) const {
        for (const SpanContact& contact : contacts_) {
            const std::array spans{contact.first, contact.second};
            for (const int side : {0, 1}) {
                auto& own = sections[sectionOfPart[partOfSpan_[spans.at(side)]]].place;
                const auto& other = sections[sectionOfPart[partOfSpan_[spans.at(1 - side)]]].place;
                if (&own == &other || !own || !other) {
                    continue;
                }
                const auto [begin, end] = touchingColumns(contact).at(side);
                for (int column = begin; column < end; ++column) {
                    own->borders.push_back(
                        {Cell::at(column, spans_[spans.at(side)].row), other->district});
                }
            }
        }
    }

    std::span<const SectionRules> rules_;
    std::vector<RowSpan> spans_;
    std::vector<District> districts_;
    std::vector<SpanContact> contacts_;
    std::vector<CliffPart> parts_; ///< In the order of their first cells.
    std::vector<int> partOfSpan_;
};

} // namespace

int SectionRules::reach() const {
    // A district is at most two lengths across. Its section also has the ground whose fall lines
    // lead there, and slivers, whose hosts depend on the parts beyond them.
    const int longestSection =
        2 * length + 2 * districtReach(length) + 2 * length / sliversPerDistrict;
    return std::max(longestWhole, longestSection) + 2 * length / sliversPerDistrict +
           districtReach(length);
}

std::vector<Section> findSections(std::span<const std::shared_ptr<const SpanBand>> bands,
                                  std::span<const SectionRules> rules, const CancelFlag& cancel) {
    SectionFinder finder(bands, rules);
    cancel.throwIfCancelled();
    finder.findParts();
    cancel.throwIfCancelled();
    return finder.sections();
}

} // namespace scarp
