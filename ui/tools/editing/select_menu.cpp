#include "ui/tools/editing/select_menu.h"

#include "ui/base/qt_text.h"

#include <map>

namespace scarp::ui {

SelectMenu::SelectMenu(RockEditor& editor, QWidget* parent)
    : QMenu(tr("&Select Rocks"), parent), editor_(editor) {
    QMenu* prefabs = addMenu(tr("By &Prefab"));
    prefabs->setObjectName("selectByPrefab");
    prefabs->setStyleSheet("QMenu { menu-scrollable: 1; }");
    connect(prefabs, &QMenu::aboutToShow, this, [this, prefabs] {
        fill(*prefabs, &Placement::prefab,
             [this](int prefab) { return editor_.library()[prefab]->name; });
    });
    QMenu* layers = addMenu(tr("By &Layer"));
    layers->setObjectName("selectByLayer");
    connect(layers, &QMenu::aboutToShow, this, [this, layers] {
        fill(*layers, &Placement::layer, [this](int layer) {
            return editor_.shownResult().dressing.layer(static_cast<LayerId>(layer)).name;
        });
    });
}

void SelectMenu::fill(QMenu& menu, const std::function<int(const Placement&)>& keyOf,
                      const std::function<std::string(int)>& nameOf) {
    menu.clear();
    if (!editor_.isReady()) {
        menu.addAction(editor_.obstacle())->setEnabled(false);
        return;
    }
    std::map<int, std::size_t> counts;
    for (const Placement& rock : *editor_.rocks()) {
        ++counts[keyOf(rock)];
    }
    for (const auto& [key, count] : counts) {
        menu.addAction(toText(nameOf(key)).replace('&', "&&") + '\t' + countText(count), this,
                       [this, keyOf, wanted = key] {
                           emit aboutToSelect();
                           editor_.selectWhere(
                               [&](const Placement& rock) { return keyOf(rock) == wanted; });
                       });
    }
}

} // namespace scarp::ui
