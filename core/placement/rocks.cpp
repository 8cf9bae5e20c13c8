#include "core/placement/rocks.h"

#include "core/base/parallel.h"

#include <algorithm>
#include <numeric>

namespace scarp {

const std::vector<Placement>& finalRocks(const Evaluation& evaluation) {
    static const std::vector<Placement> none;
    const auto* rocks = evaluation.stages.empty()
                            ? nullptr
                            : evaluation.stages.back()->output.results.find(products::rocks);
    return rocks != nullptr ? *rocks : none;
}

std::vector<Placement> sortedById(std::span<const std::span<const Placement>> lists,
                                  const CancelFlag& cancel) {
    std::size_t count = 0;
    for (const auto& rocks : lists) {
        count += rocks.size();
    }
    // Ids are hashes, so their first bits share the rocks evenly among short lists.
    const int bits = static_cast<int>(std::bit_width(count / 8 + 1));
    const auto listOf = [&](const Placement& rock) { return rock.id >> (64 - bits); };
    std::vector<std::ptrdiff_t> ends((std::size_t{1} << bits) + 1, 0);
    for (const auto& rocks : lists) {
        for (const Placement& rock : rocks) {
            ++ends[listOf(rock) + 1];
        }
    }
    std::partial_sum(ends.begin(), ends.end(), ends.begin());
    struct Entry {
        Hash id;
        std::size_t index;
        const Placement* rock;
    };
    std::vector<Entry> order(count);
    std::size_t index = 0;
    for (const auto& rocks : lists) {
        for (const Placement& rock : rocks) {
            order[ends[listOf(rock)]++] = {rock.id, index++, &rock};
        }
    }
    std::vector<Placement> sorted(count);
    parallelChunks(ends.size() - 1, 1024, cancel, [&](std::size_t begin, std::size_t end) {
        for (std::size_t list = begin; list < end; ++list) {
            const std::ptrdiff_t first = list > 0 ? ends[list - 1] : 0;
            std::sort(order.begin() + first, order.begin() + ends[list],
                      [](const Entry& one, const Entry& other) {
                          return std::tie(one.id, one.index) < std::tie(other.id, other.index);
                      });
            for (std::ptrdiff_t at = first; at < ends[list]; ++at) {
                sorted[at] = *order[at].rock;
            }
        }
    });
    return sorted;
}

std::vector<Placement> sortedById(const std::vector<Placement>& rocks, const CancelFlag& cancel) {
    return sortedById(std::array{std::span(rocks)}, cancel);
}

const Placement* findRock(std::span<const Placement> rocks, Hash id) {
    const auto found = std::ranges::lower_bound(rocks, id, {}, &Placement::id);
    return found != rocks.end() && found->id == id ? &*found : nullptr;
}

Hash hashOfPose(const Placement& rock) {
    const auto bytesOf = [](const auto& numbers) {
        return hashBytes(std::as_bytes(std::span(numbers.data(), numbers.size())));
    };
    return hashOf(rock.prefab, bytesOf(rock.position), bytesOf(rock.rotation.coeffs()),
                  bytesOf(rock.scale));
}

} // namespace scarp
