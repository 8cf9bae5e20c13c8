#include "ui/dialogs/export/export_dialog.h"

#include "core/base/text.h"
#include "core/io/engines/engine_scripts.h"
#include "core/io/export/cell_names.h"
#include "core/io/export/export.h"
#include "core/io/export/output_checks.h"
#include "core/io/export/unreal_padding.h"
#include "core/io/files/file_batch.h"
#include "core/io/files/input_file.h"
#include "core/io/meshes/rock_files.h"
#include "ui/base/failure.h"
#include "ui/base/qt_text.h"
#include "ui/dialogs/export/advice.h"
#include "ui/dialogs/export/format_list.h"
#include "ui/dialogs/export/options_form.h"
#include "ui/dialogs/export/setup_chooser.h"
#include "ui/widgets/controls.h"

#include <QDialogButtonBox>
#include <QLineEdit>
#include <QPushButton>
#include <QTabBar>

namespace scarp::ui {
namespace {

constexpr std::array exportTargets{Engine::Unity, Engine::Unreal, Engine::Godot, Engine::Blender,
                                   Engine::None};

std::array<double, 3> originInForce(const Project& project, const Scene& scene) {
    return project.heightmapOptions.originOr(scene.terrain ? scene.terrain->ownOrigin()
                                                           : std::array<double, 3>{});
}

std::string cellSuffix() {
    return '_' + std::string(cellPlaceholder);
}

/// As the dialog shows it: without what the formats and the options add.
QString typedNameOf(Path file) {
    const QString name = nativeText(file.replace_extension());
    return name.endsWith(toText(cellSuffix())) ? name.chopped(std::ssize(cellSuffix())) : name;
}

/// Empty unless `name` ends in that of a format.
std::string exportExtensionOf(const QString& name) {
    for (const ExportFormat& format : exportFormats()) {
        if (name.trimmed().endsWith(format.extension, Qt::CaseInsensitive)) {
            return format.extension;
        }
    }
    return {};
}

/// The names of the files that are there already, and are not from the last export.
QStringList strangersReplaced(const ExportSetup& setup, const ExportSetup& last) {
    const std::vector<Path> own = last.outputs();
    QStringList names;
    for (const Path& file : setup.outputs()) {
        std::error_code ignored;
        if (std::ranges::find(own, file) == own.end() && exists(leadingFileOf(file), ignored)) {
            names.append(nativeText(file.filename()));
        }
    }
    return names;
}

} // namespace

ExportDialog::ExportDialog(Document& document, const LiveResult& result, Path suggestion,
                           QWidget* parent)
    : QDialog(parent), document_(document), project_(document.project()), result_(result),
      scene_(result.shownResult().scene),
      paddingNotice_(scene_.terrain ? unrealPaddingNotice(project_, *scene_.terrain)
                                    : std::nullopt),
      suggestion_(std::move(suggestion)), shownEngine_(likelyTarget(project_)),
      setups_(new SetupChooser), targets_(new QTabBar), frame_(plainLabel({}, theme::dimText)),
      formats_(new FormatList), name_(new QLineEdit),
      options_(new ExportOptionsForm(originInForce(project_, scene_), project_.layers,
                                     paddingNotice_.has_value())),
      message_(wrappedLabel()) {
    setWindowTitle(tr("Export Rocks"));
    targets_->setObjectName("target");
    targets_->setDrawBase(false);
    // The style's own tabs hardly show which is chosen, and a wrong target misplaces every rock.
    targets_->setStyleSheet(
        QString("QTabBar::tab { background: %1; border-radius: 3px; margin: 1px; padding: 6px; }"
                "QTabBar::tab:selected { background: %2; border: 1px solid %3; }")
            .arg(theme::raised.name(), theme::selection.name(), theme::accent.name()));
    for (const Engine target : exportTargets) {
        targets_->addTab(targetName(target));
    }
    message_->setObjectName("exportMessage");
    message_->setAlignment(Qt::AlignTop);
    message_->setMinimumHeight(fontMetrics().lineSpacing() * 3);
    message_->setTextInteractionFlags(Qt::TextSelectableByMouse);

    auto* column = new QVBoxLayout(this);
    column->setSpacing(10);
    column->addWidget(setups_);
    column->addWidget(targets_);
    column->addWidget(frame_);
    column->addWidget(formats_);
    column->addLayout(makeNameRow());
    column->addWidget(headingLabel(tr("Options")));
    column->addWidget(options_);
    column->addWidget(message_, 1);
    column->addWidget(makeButtons());
    accept_->setDefault(true);
    accept_->setFocus();
    resize(fontMetrics().averageCharWidth() * 92, 0);

    showFirstSetup();

    connect(setups_, &SetupChooser::picked, this, [this] {
        wantsNewSetup_ = !setups_->chosen();
        showSetup(setups_->chosen(), engine());
    });
    connect(setups_, &SetupChooser::removalWanted, this, &ExportDialog::removeSetup);
    connect(targets_, &QTabBar::currentChanged, this, &ExportDialog::chooseTarget);
    connect(formats_, &FormatList::changed, this, &ExportDialog::refresh);
    connect(options_, &ExportOptionsForm::changed, this, &ExportDialog::refresh);
    connect(name_, &QLineEdit::textChanged, this, &ExportDialog::followName);
}

QLayout* ExportDialog::makeNameRow() {
    name_->setObjectName("exportName");
    name_->setToolTip(plainTip(tr("The folder and the name. Each format adds its extension.")));
    auto* choose = new QPushButton(tr("&Browse…"));
    choose->setObjectName("browse");
    choose->setAutoDefault(false);
    connect(choose, &QPushButton::clicked, this, &ExportDialog::browse);
    auto* row = new QHBoxLayout;
    row->addWidget(plainLabel(tr("Save as")));
    row->addWidget(name_, 1);
    row->addWidget(choose);
    return row;
}

QWidget* ExportDialog::makeButtons() {
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    accept_ = buttons->addButton(QString(), QDialogButtonBox::AcceptRole);
    accept_->setObjectName("exportNow");
    scripts_ = buttons->addButton(QString(), QDialogButtonBox::ResetRole);
    scripts_->setObjectName("copyScripts");
    scripts_->setAutoDefault(false);
    scripts_->setToolTip(
        plainTip(tr("The scripts that read a placement JSON. Copy them once for each project.")));
    connect(scripts_, &QPushButton::clicked, this, &ExportDialog::copyScripts);
    connect(buttons, &QDialogButtonBox::accepted, this, &ExportDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    return buttons;
}

Engine ExportDialog::engine() const {
    return exportTargets.at(targets_->currentIndex());
}

Path ExportDialog::stem() const {
    const QString text = name_->text().trimmed();
    const Path typed = toPath(text.chopped(std::ssize(exportExtensionOf(text))));
    return typed.has_filename() ? absolutePath(folder_ / typed) : Path();
}

ExportSetup ExportDialog::setup() const {
    ExportSetup chosen{engine()};
    options_->writeTo(chosen);
    if (const Path name = stem(); !name.empty()) {
        const std::string suffix =
            options_->wantsCellFiles() && !isCellPattern(name) ? cellSuffix() : "";
        for (const std::string& extension : formats_->ticked()) {
            chosen.files.push_back(Path(name) += suffix + extension);
        }
        chosen.rockMask = options_->wantsRockMask() ? Path(name) += "_mask.png" : Path();
    }
    std::set<std::string> taken;
    for (std::size_t index = 0; index < project_.exports.size(); ++index) {
        if (index != placeOfSetup()) {
            taken.insert(lowerCase(project_.exports[index].label()));
        }
    }
    chosen.name = setups_->name();
    if (const std::string unique = takeUnusedName(chosen.label(), taken);
        unique != chosen.label()) {
        chosen.name = unique;
    }
    return chosen;
}

std::size_t ExportDialog::placeOfSetup() const {
    // A new one takes the place of one that has no files, for the same target if there is such.
    const std::vector<ExportSetup>& all = project_.exports;
    auto spare = std::ranges::find_if(all, [&](const ExportSetup& other) {
        return !other.hasOutputs() && other.engine == engine();
    });
    if (spare == all.end()) {
        spare = std::ranges::find_if_not(all, &ExportSetup::hasOutputs);
    }
    return setups_->chosen().value_or(spare - all.begin());
}

std::vector<ExportSetup> ExportDialog::allSetups() const {
    std::vector<ExportSetup> all = project_.exports;
    all.resize(std::max(all.size(), placeOfSetup() + 1));
    all[placeOfSetup()] = setup();
    return all;
}

/// A second target must not take the name of the first one's files.
QString ExportDialog::suggestedName() const {
    const std::vector<ExportSetup> ready = readyExportsOf(project_);
    if (ready.empty()) {
        return nativeText(suggestion_);
    }
    return typedNameOf(ready.front().outputs().front()) + '_' + toText(setup().label());
}

void ExportDialog::showFirstSetup() {
    const std::vector<ExportSetup>& all = project_.exports;
    const auto first = std::ranges::find_if(all, &ExportSetup::hasOutputs);
    setups_->setSetups(all);
    showSetup(first != all.end() ? std::optional<std::size_t>(first - all.begin()) : std::nullopt,
              shownEngine_);
}

/// `target` is for a new set-up.
void ExportDialog::showSetup(std::optional<std::size_t> index, Engine target) {
    shownEngine_ = index ? project_.exports[*index].engine : target;
    {
        const QSignalBlocker blocker(targets_);
        targets_->setCurrentIndex(std::ranges::find(exportTargets, shownEngine_) -
                                  exportTargets.begin());
    }
    setups_->choose(index, {});
    const std::size_t place = placeOfSetup();
    const bool isKnown =
        place < project_.exports.size() && project_.exports[place].engine == shownEngine_;
    const ExportSetup shown = isKnown ? project_.exports[place] : ExportSetup{};
    setups_->choose(index, shown.name);
    options_->readFrom(shown);
    lastSuggested_ = suggestedName();
    name_->setText(shown.files.empty() ? lastSuggested_ : typedNameOf(shown.files.front()));
    folder_ = toPath(name_->text()).parent_path();
    FormatList::Extensions extensions;
    for (const Path& file : shown.files) {
        extensions.push_back('.' + extensionOf(file));
    }
    if (extensions.empty()) {
        extensions.emplace_back(usualFormat(shownEngine_, scene_));
    }
    followTarget();
    formats_->tickOnly(extensions);
    refresh();
}

void ExportDialog::removeSetup() {
    const std::size_t index = placeOfSetup();
    setups_->choose(std::nullopt, {});
    document_.edit(tr("Remove Export Set-up"), [&](Project& project) {
        project.exports.erase(project.exports.begin() + static_cast<std::ptrdiff_t>(index));
        project.exports.resize(std::max<std::size_t>(project.exports.size(), 1));
    });
    showFirstSetup();
}

/// A set-up that has files keeps its target, so another target means another set-up.
void ExportDialog::chooseTarget() {
    const std::vector<ExportSetup>& all = project_.exports;
    const auto own = std::ranges::find_if(all, [&](const ExportSetup& other) {
        return other.hasOutputs() && other.engine == engine();
    });
    if (own != all.end() && !wantsNewSetup_) {
        showSetup(own - all.begin(), engine());
    } else if (setups_->chosen()) {
        showSetup(std::nullopt, engine());
    } else {
        if (name_->text() == std::exchange(lastSuggested_, suggestedName())) {
            name_->setText(lastSuggested_);
        }
        followTarget();
    }
}

std::optional<std::array<double, 3>> ExportDialog::changedOrigin() const {
    return options_->origin() == originInForce(project_, scene_)
               ? std::nullopt
               : std::optional(options_->origin());
}

void ExportDialog::followTarget() {
    const auto usualFor = [this](Engine target) {
        return FormatList::Extensions{std::string(usualFormat(target, scene_))};
    };
    const bool wasUsual = formats_->ticked() == usualFor(std::exchange(shownEngine_, engine()));
    formats_->setEngine(engine());
    if (wasUsual || formats_->ticked().empty()) {
        formats_->tickOnly(usualFor(engine()));
    }
    options_->setEngine(engine());
    setups_->setEngine(engine());
    frame_->setText(frameAdvice(engine(), project_));
    scripts_->setText(tr("Copy %1 &Scripts To…").arg(targetName(engine())));
    scripts_->setVisible(engine() != Engine::None);
    refresh();
}

/// A name that ends in a format's extension asks for that format.
void ExportDialog::followName() {
    const std::string extension = exportExtensionOf(name_->text());
    if (!extension.empty() && !formats_->isTicked(extension)) {
        formats_->tickOnly({extension});
    }
    refresh();
}

void ExportDialog::browse() {
    std::vector<FilePicker::Type> types;
    for (const ExportFormat& format : exportFormats()) {
        types.push_back({declaredText(format.label), {toText(format.extension).mid(1)}});
    }
    const std::vector<Path> files = setup().files;
    picker_.pickTarget(windowTitle(), types, files.empty() ? folder_ / "rocks.fbx" : files.front(),
                       [this](const Path& file) { name_->setText(nativeText(file)); });
}

void ExportDialog::copyScripts() {
    const QString title = engine() == Engine::Blender
                              ? tr("Choose a Folder for the Add-on")
                              : tr("Choose the %1 Project").arg(targetName(engine()));
    picker_.startBeside(stem());
    picker_.pickFolder(title, [this](const Path& folder) {
        const QString problem = failureOf([&] {
            const InstalledScripts installed = installEngineScripts(engine(), folder);
            QString message = tr("The scripts are in %1.").arg(nativeText(installed.folder));
            if (!installed.keptAside.empty()) {
                message += " " + tr("Files there that differed were kept as copies.");
            }
            say(message + " " + declaredText(engineScriptsHint(engine())), theme::text);
        });
        if (!problem.isEmpty()) {
            say(tr("The scripts were not copied.") + " " + problem, theme::error);
        }
    });
}

void ExportDialog::refresh() {
    const ExportSetup chosen = setup();
    const QStringList replaced = strangersReplaced(
        chosen, setups_->chosen() ? project_.exports[*setups_->chosen()] : ExportSetup{});
    options_->setFiles(chosen.files);
    accept_->setEnabled(!chosen.files.empty());
    accept_->setText(replaced.isEmpty() ? tr("Export") : tr("Replace"));
    QStringList notes;
    if (!replaced.isEmpty()) {
        notes.append(tr("This replaces %1.").arg(replaced.join(", ")));
    }
    if (paddingNotice_ && engine() == Engine::Unreal && !chosen.unrealPadding.has_value()) {
        notes.append(tr("%1. Say above whether it has, and the rocks follow.")
                         .arg(phraseText(*paddingNotice_)));
    }
    if (formats_->isTicked(".json")) {
        notes.append(missingAssetAdvice(engine(), scene_));
    }
    say(notes.join('\n').trimmed(), theme::warning);
}

void ExportDialog::say(const QString& message, const QColor& colour) {
    setTextColour(*message_, colour);
    message_->setText(message);
}

void ExportDialog::accept() {
    // A field takes its half-typed text when it loses the focus, which a button may not take.
    if (QWidget* focused = focusWidget()) {
        focused->clearFocus();
    }
    const ExportSetup chosen = setup();
    const QString problem =
        failureOf([&] { checkOutputs(checkedOutputsOf({chosen}), result_.sources()); });
    for (std::size_t index = 0; index < project_.exports.size(); ++index) {
        const ExportSetup& other = project_.exports[index];
        const std::vector<Path> own = chosen.outputs();
        const std::vector<Path> others = other.outputs();
        const auto shared = std::ranges::find_first_of(own, others, isSameFile);
        if (index != placeOfSetup() && shared != own.end()) {
            say(tr("%1 belongs to the set-up %2. Choose another name.")
                    .arg(nativeText(shared->filename()), toText(other.label())),
                theme::error);
            return;
        }
    }
    if (!problem.isEmpty()) {
        say(problem, theme::error);
    } else if (!chosen.files.empty()) {
        QDialog::accept();
    }
}

} // namespace scarp::ui
