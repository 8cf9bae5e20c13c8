#include "ui/panels/library/library_panel.h"

#include "core/io/files/input_file.h"
#include "ui/base/make_action.h"
#include "ui/base/qt_text.h"
#include "ui/panels/library/asset_form.h"
#include "ui/panels/library/library_commands.h"
#include "ui/panels/library/mesh_file_form.h"
#include "ui/panels/library/placing_form.h"
#include "ui/panels/library/wanted_list.h"
#include "ui/widgets/controls.h"

#include <QMenu>
#include <QTabWidget>

namespace scarp::ui {
namespace {

QLabel* captionLabel(const QString& objectName) {
    auto* label = new ElidedLabel;
    label->setObjectName(objectName);
    label->setFont(theme::smaller(label->font()));
    setTextColour(*label, theme::dimText);
    return label;
}

QString meshFactsText(const Prefab& prefab) {
    const Vec3 size = prefab.shape.bounds().sizes();
    const QString sides =
        LibraryPanel::tr("%1 × %2 × %3 m")
            .arg(numberText(size.x(), 2), numberText(size.y(), 2), numberText(size.z(), 2));
    return prefab.isAssembly() ? LibraryPanel::tr("%1 · assembly of %2")
                                     .arg(sides, countText(prefab.members.size()))
                               : LibraryPanel::tr("%1 · %2 triangles")
                                     .arg(sides, countText(prefab.mesh.triangles.size()));
}

QString prefabUseText(const PrefabUse& use) {
    QStringList parts;
    if (use.alone > 0) {
        parts.append(LibraryPanel::tr("%1 placed, %2 to %3 m long")
                         .arg(countText(use.alone), numberText(use.smallest, 2),
                              numberText(use.largest, 2)));
    }
    if (use.inAssemblies > 0) {
        parts.append(LibraryPanel::tr("%1 in assemblies").arg(countText(use.inAssemblies)));
    }
    return parts.isEmpty() ? LibraryPanel::tr("Not used on this terrain") : parts.join(" · ");
}

} // namespace

struct LibraryPanel::Parts {
    Parts(Document& document, const LiveResult& result, FilePicker& picker)
        : model(document, result), grid(new PrefabGrid(model)), editor(document, model, *grid),
          commands(document, model, *grid, picker) {}

    LibraryModel model;
    PrefabGrid* grid;
    PrefabRuleEditor editor;
    LibraryCommands commands;
    QAction* show = nullptr;
    QLabel* source = nullptr;
    QLabel* name = nullptr;
    QLabel* facts = nullptr;
    QLabel* use = nullptr;
    QWidget* placing = nullptr;
    std::string announced; ///< The current prefab, as others were last told.
};

LibraryPanel::LibraryPanel(Document& document, const LiveResult& result, FilePicker& picker,
                           const SourcePanel::Commands& sources)
    : document_(document), parts_(std::make_unique<Parts>(document, result, picker)) {
    setObjectName("libraryPanel");
    Parts& parts = *parts_;
    parts.commands.setParent(this);
    parts.show = makeAction(this, "showLibrary", tr("Rock Li&brary"), theme::icon("library"),
                            Qt::CTRL | Qt::Key_B, [] {});
    parts.show->setCheckable(true);
    connect(parts.show, &QAction::toggled, this, &QWidget::setVisible);
    hide();

    auto* tabs = new QTabWidget;
    tabs->setObjectName("libraryTabs");
    tabs->setDocumentMode(true);
    parts.placing = new PlacingForm(parts.editor);
    tabs->addTab(parts.placing, tr("Placing"));
    tabs->addTab(new AssetForm(parts.editor), tr("Engines"));
    auto* files = new MeshFileForm(document, parts.model, picker);
    tabs->addTab(files, tr("Files"));
    connect(this, &LibraryPanel::currentPrefabChanged, files, &MeshFileForm::showFileOf);
    const int lacking = tabs->addTab(new WantedList(parts.model), tr("Lacking"));
    connect(&parts.model, &LibraryModel::changed, tabs, [this, tabs, lacking] {
        const std::size_t count = parts_->model.wanted().value_or(std::vector<WantedRock>()).size();
        tabs->setTabText(lacking, count > 0 ? tr("Lacking (%1)").arg(count) : tr("Lacking"));
    });
    tabs->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);

    QVBoxLayout* column = flushColumn(this);
    column->addLayout(makeHeader(sources));
    column->addWidget(parts.grid, 1);
    column->addLayout(makeSelectionHeader());
    column->addWidget(tabs);

    connect(&parts.commands, &LibraryCommands::placeRequested, this, &LibraryPanel::placeRequested);
    connect(&parts.commands, &LibraryCommands::editAssemblyRequested, this,
            &LibraryPanel::editAssemblyRequested);
    connect(&parts.commands, &LibraryCommands::succeeded, this, &LibraryPanel::succeeded);
    connect(&parts.commands, &LibraryCommands::failed, this, &LibraryPanel::failed);
    connect(&parts.editor, &PrefabRuleEditor::changed, this, &LibraryPanel::describeSelection);
    connect(&document, &Document::changed, this, &LibraryPanel::describeSource);
    describeSource();
    emit parts.editor.changed();
}

// The forms refer to the parts, and QWidget would delete them only after those are gone.
LibraryPanel::~LibraryPanel() {
    parts_->editor.disconnect();
    qDeleteAll(findChildren<QTabWidget*>());
    delete parts_->grid;
}

QLayout* LibraryPanel::makeHeader(const SourcePanel::Commands& sources) {
    const LibraryCommands::Actions& actions = parts_->commands.actions();
    QToolButton* more = iconButton("more", tr("More"), "libraryMore");
    more->setMenu(new QMenu(more));
    more->menu()->addActions({actions.withBuiltin, actions.restore});
    more->menu()->addSeparator();
    more->menu()->addActions(parts_->grid->actions());
    more->setPopupMode(QToolButton::InstantPopup);
    QHBoxLayout* row = headerRow(headingLabel(tr("Rock library")));
    for (QAction* action : {sources.addRockFiles, sources.addRockFolder, actions.save}) {
        row->addWidget(actionButton(action));
    }
    row->addWidget(more);
    parts_->source = captionLabel("librarySource");
    auto* header = new QVBoxLayout;
    header->addLayout(row);
    auto* below = new QHBoxLayout;
    below->setContentsMargins(10, 0, 6, 4);
    below->addWidget(parts_->source);
    header->addLayout(below);
    return header;
}

QLayout* LibraryPanel::makeSelectionHeader() {
    Parts& parts = *parts_;
    const LibraryCommands::Actions& actions = parts.commands.actions();
    parts.name = new ElidedLabel;
    QFont bold = font();
    bold.setBold(true);
    parts.name->setFont(bold);
    auto* row = new QHBoxLayout;
    row->addWidget(parts.name, 1);
    for (QAction* action : {actions.place, actions.editAssembly, actions.reset, actions.remove}) {
        row->addWidget(actionButton(action));
    }
    parts.facts = captionLabel("prefabFacts");
    parts.use = captionLabel("prefabUse");
    auto* header = new QVBoxLayout;
    header->setContentsMargins(10, 3, 6, 5);
    header->addLayout(row);
    header->addWidget(parts.facts);
    header->addWidget(parts.use);
    return header;
}

QAction* LibraryPanel::showAction() const {
    return parts_->show;
}

QAction* LibraryPanel::saveAction() const {
    return parts_->commands.actions().save;
}

std::string LibraryPanel::currentPrefab() const {
    const LibraryModel::Entry* entry = parts_->grid->current();
    return entry != nullptr && entry->prefab ? entry->name : std::string();
}

void LibraryPanel::setCurrentPrefab(const std::string& name) {
    parts_->grid->select({name});
}

void LibraryPanel::showEvent(QShowEvent* /*event*/) {
    parts_->model.setWatched(true);
}

void LibraryPanel::hideEvent(QHideEvent* /*event*/) {
    parts_->model.setWatched(false);
}

void LibraryPanel::describeSource() {
    const Project& project = document_.project();
    QStringList files;
    for (const Path& path : project.rocks) {
        if (extensionOf(path) == libraryExtension) {
            files.append(nativeText(path.filename()));
        }
    }
    const bool changed =
        project.library != LibrarySettings{} || std::ssize(project.rocks) > files.size();
    QString text =
        changed ? tr("%1, with changes in this project").arg(files.join(", ")) : files.join(", ");
    if (files.isEmpty()) {
        text = project.rocks.empty() ? tr("Built-in. Drop your own here.")
                                     : tr("Kept in this project. Save it to share it.");
    }
    parts_->source->setText(text);
    parts_->source->setToolTip(plainTip(text));
}

void LibraryPanel::describeSelection() {
    Parts& parts = *parts_;
    const auto selected = parts.grid->selected();
    parts.placing->setEnabled(!selected.empty());
    parts.facts->clear();
    parts.use->clear();
    if (selected.empty()) {
        parts.name->setText(tr("No rock selected"));
        parts.facts->setText(tr("Click one. Ctrl and Shift select several."));
    } else if (selected.size() > 1) {
        parts.name->setText(tr("%1 rocks selected").arg(countText(selected.size())));
        parts.facts->setText(tr("A change applies to them all."));
    } else {
        const LibraryModel::Entry& entry = *selected.front();
        parts.name->setText(toText(entry.name));
        parts.facts->setText(entry.prefab
                                 ? meshFactsText(*entry.prefab)
                                 : tr("Missing. Its settings are kept until you remove it."));
        parts.use->setText(entry.use ? prefabUseText(*entry.use) : QString());
    }
    if (const std::string name = currentPrefab(); std::exchange(parts.announced, name) != name) {
        emit currentPrefabChanged(name);
    }
}

} // namespace scarp::ui
