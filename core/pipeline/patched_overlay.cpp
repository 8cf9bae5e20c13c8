#include "core/pipeline/patched_overlay.h"

namespace scarp {
namespace {

template <class Item, class IsInside>
std::vector<Item> patchedItems(const std::vector<Item>& fresh, const std::vector<Item>& old,
                               const CancelFlag& cancel, const IsInside& isInside) {
    std::vector<Item> items;
    items.reserve(fresh.size() + old.size());
    for (const bool inside : {false, true}) {
        for (const Item& item : inside ? fresh : old) {
            cancel.throwIfCancelled();
            if (isInside(item) == inside) {
                items.push_back(item);
            }
        }
    }
    return items;
}

/// Sorted by id, as both lists are. A rock that has crossed the window's border is in both.
std::vector<Placement> patchedRocks(const Library& library, const Eigen::AlignedBox2f& bounds,
                                    std::span<const Placement> fresh,
                                    std::span<const Placement> old, const Library& oldLibrary,
                                    const CancelFlag& cancel) {
    std::vector<int> namesakes;
    for (const auto& prefab : oldLibrary) {
        namesakes.push_back(static_cast<int>(
            std::ranges::find(library, prefab->name, &Prefab::name) - library.begin()));
    }
    std::vector<Placement> rocks;
    rocks.reserve(fresh.size() + old.size());
    while (!fresh.empty() || !old.empty()) {
        cancel.throwIfCancelled();
        const bool isFresh = old.empty() || (!fresh.empty() && fresh.front().id <= old.front().id);
        std::span<const Placement>& source = isFresh ? fresh : old;
        Placement rock = source.front();
        source = source.subspan(1);
        rock.prefab = isFresh ? rock.prefab : namesakes[rock.prefab];
        if (bounds.contains(onMap(rock.position)) == isFresh && rock.prefab < std::ssize(library) &&
            (rocks.empty() || rocks.back().id != rock.id)) {
            rocks.push_back(rock);
        }
    }
    return rocks;
}

} // namespace

Overlay patchedOverlay(const Scene& scene, const Overlay& fresh, const Overlay& old,
                       const Library& oldLibrary, const CancelFlag& cancel) {
    if (!scene.previewBounds) {
        return fresh;
    }
    const Eigen::AlignedBox2f& bounds = *scene.previewBounds;
    Overlay patched;
    patched.cells = patchedItems(fresh.cells, old.cells, cancel, [&](const auto& painted) {
        return bounds.contains(scene.terrain->placeOfSample(painted.cell.column, painted.cell.row));
    });
    patched.lines = patchedItems(fresh.lines, old.lines, cancel, [&](const Overlay::Line& line) {
        return bounds.contains(onMap(line.from));
    });
    patched.boxes = patchedItems(fresh.boxes, old.boxes, cancel, [&](const Overlay::Box& box) {
        return bounds.contains(onMap(box.box.centre));
    });
    if (fresh.rocks || old.rocks) {
        const std::vector<Placement> none;
        patched.rocks = std::make_shared<const std::vector<Placement>>(
            patchedRocks(*scene.library, bounds, fresh.rocks ? *fresh.rocks : none,
                         old.rocks ? *old.rocks : none, oldLibrary, cancel));
    }
    patched.rockStyle = fresh.rocks ? fresh.rockStyle : old.rockStyle;
    patched.legend = fresh.legend;
    return patched;
}

} // namespace scarp
