#include "ui/panels/library/asset_form.h"

#include "ui/base/qt_text.h"
#include "ui/panels/library/shared_check_box.h"
#include "ui/widgets/controls.h"

#include <QFormLayout>
#include <QLineEdit>

namespace scarp::ui {
namespace {

constexpr QLatin1StringView namePlaceholder("{name}");

QString assetPathOf(const LibraryModel::Entry& entry, Engine engine) {
    const auto& assets = entry.prefabRules.assets;
    return assets.contains(engine) ? toText(assets.at(engine)) : QString();
}

/// With the placeholder for the prefab's name in the file's name, where packs have it.
QString assetPatternOf(const LibraryModel::Entry& entry, Engine engine) {
    const QString path = assetPathOf(entry, engine);
    const qsizetype file = path.lastIndexOf('/') + 1;
    return path.left(file) + path.mid(file).replace(toText(entry.name), namePlaceholder);
}

} // namespace

AssetForm::AssetForm(PrefabRuleEditor& editor) : editor_(editor), form_(new QFormLayout(this)) {
    form_->setContentsMargins(10, 6, 10, 6);
    form_->setVerticalSpacing(4);
    form_->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    addPath(Engine::Unity, "Unity", "Assets/Rocks/{name}.prefab");
    addPath(Engine::Unreal, "Unreal", "/Game/Rocks/{name}");
    addPath(Engine::Godot, "Godot", "res://rocks/{name}.tscn");
    addPath(Engine::Blender, "Blender", "{name}");
    auto* halfTurn = new SharedCheckBox(tr("Half turn in Unity"), "prefab.unityHalfTurn",
                                        plainTip(tr("Turn this on if the rock arrives in Unity in "
                                                    "the right place, but facing the other way.")));
    form_->addRow(halfTurn);
    QLabel* note = wrappedLabel();
    note->setFont(theme::smaller(font()));
    form_->addRow(note);

    connect(halfTurn, &QCheckBox::clicked, this, [this, halfTurn](bool turned) {
        editor_.edit(halfTurn->text(),
                     [&](PrefabRules& prefabRules, const LibraryModel::Entry& entry) {
                         prefabRules.unityHalfTurn = turned && !entry.isAssembly;
                     });
    });
    connect(&editor_, &PrefabRuleEditor::changed, this, [this, halfTurn, note] {
        using Entry = LibraryModel::Entry;
        halfTurn->display(
            editor_.common([](const Entry& entry) { return entry.prefabRules.unityHalfTurn; }));
        const bool assemblies = editor_.common([](const Entry& entry) {
            return entry.isAssembly;
        }) == std::pair(true, false);
        setEnabled(!assemblies && !editor_.selected().empty());
        note->setText(assemblies
                          ? tr("An assembly is exported as its rocks, each with its own path.")
                          : tr("{name} stands for each rock's name, so one path can serve a whole "
                               "selection."));
    });
}

void AssetForm::addPath(Engine engine, const QString& label, const QString& example) {
    using Entry = LibraryModel::Entry;
    auto* field = new QLineEdit;
    field->setObjectName("prefab." + toText(std::string(nameOf(engine))));
    field->setAccessibleName(label);
    field->setAcceptDrops(false);
    QPalette faint = field->palette();
    faint.setColor(QPalette::PlaceholderText, theme::faintText);
    field->setPalette(faint);
    form_->addRow(plainLabel(label), field);

    connect(field, &QLineEdit::editingFinished, this, [this, field, engine] {
        if (!field->isModified()) {
            return;
        }
        field->setModified(false);
        const QString typed = field->text().trimmed().replace('\\', '/');
        editor_.edit(tr("Asset Path"), [&](PrefabRules& prefabRules, const Entry& entry) {
            prefabRules.assets.erase(engine);
            if (!typed.isEmpty() && !entry.isAssembly) {
                prefabRules.assets[engine] =
                    QString(typed).replace(namePlaceholder, toText(entry.name)).toStdString();
            }
        });
    });
    connect(&editor_, &PrefabRuleEditor::changed, field, [this, field, engine, example] {
        auto shown = editor_.common([&](const Entry& entry) { return assetPathOf(entry, engine); });
        if (shown.second) {
            shown =
                editor_.common([&](const Entry& entry) { return assetPatternOf(entry, engine); });
        }
        const QString text = shown.second ? QString() : shown.first;
        field->setPlaceholderText(shown.second ? PrefabRuleEditor::mixedText() : example);
        // Results that arrive meanwhile must not wipe what is being typed.
        if (!field->isModified() && field->text() != text) {
            field->setText(text);
        }
    });
}

} // namespace scarp::ui
