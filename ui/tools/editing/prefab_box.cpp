#include "ui/tools/editing/prefab_box.h"

#include "ui/base/qt_text.h"

namespace scarp::ui {

PrefabBox::PrefabBox(const RockEditor& editor, const QString& objectName)
    : ChoiceBox(objectName), editor_(editor) {
    setAccessibleName(tr("Prefab"));
    setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
    setMinimumContentsLength(8);
    setMaxVisibleItems(20);
    connect(this, &QComboBox::textActivated, this, [this](const QString& name) { wanted_ = name; });
    connect(&editor, &RockEditor::changed, this, &PrefabBox::refill);
    refill();
}

void PrefabBox::choose(const QString& name) {
    wanted_ = name;
    if (names_.contains(name)) {
        setCurrentIndex(static_cast<int>(names_.indexOf(name)));
    }
}

void PrefabBox::refill() {
    QStringList names;
    if (const auto& library = editor_.shownResult().scene.library) {
        for (const auto& prefab : *library) {
            names.append(toText(prefab->name));
        }
    }
    if (names != names_) {
        names_ = names;
        clear();
        addItems(names);
        choose(wanted_);
    }
}

} // namespace scarp::ui
