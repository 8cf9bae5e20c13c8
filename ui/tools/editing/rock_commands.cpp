#include "ui/tools/editing/rock_commands.h"

#include "core/placement/edits/hand_seating.h"
#include "core/placement/edits/resolved_edit.h"
#include "ui/base/make_action.h"
#include "ui/base/qt_text.h"
#include "ui/tools/editing/picking.h"
#include "ui/widgets/theme.h"

#include <QKeyEvent>
#include <QMenu>

namespace scarp::ui {

RockCommands::RockCommands(RockEditor& editor, AssemblyEditBar& assemblies, QWidget* window)
    : editor_(editor), assemblies_(assemblies) {
    auto* swaps = new QMenu(tr("S&wap Prefab"), window);
    swaps->setObjectName("swapPrefab");
    swaps->setIcon(theme::icon("swap"));
    swaps->setStyleSheet("QMenu { menu-scrollable: 1; }");
    connect(swaps, &QMenu::aboutToShow, this, [this, swaps] { fillSwapMenu(*swaps); });
    actions_.append(swaps->menuAction());
    add("rerollRocks", tr("Rer&oll Rocks"), "dice", Qt::Key_N, [this] { reroll(); });
    add("rerollArea", tr("Reroll &This Area"), "reroll_area", Qt::SHIFT | Qt::Key_N,
        [this] { emit areaRerollWanted(); });
    add("duplicateRocks", tr("Dupli&cate Rocks"), "duplicate", Qt::CTRL | Qt::Key_D,
        [this] { duplicate(); });
    add("deleteRocks", tr("&Delete Rocks"), "remove", Qt::Key_Delete, [this] { remove(); });
    addSeparator();
    pin_ = add("pinRocks", tr("&Pin Rocks"), "pin", Qt::CTRL | Qt::Key_P, [this] { pin(); });
    revert_ = add("revertRocks", tr("Unpin and Re&vert"), "reset", Qt::Key_Backspace,
                  [this] { revert(); });
    addSeparator();
    add("makeAssembly", tr("Make &Assembly…"), "assemble", Qt::CTRL | Qt::Key_G,
        [this] { assemblies_.askToMake(); });
    takeApart_ =
        add("editAssembly", tr("&Edit Assembly"), "settings", Qt::CTRL | Qt::SHIFT | Qt::Key_G,
            [this] { assemblies_.layOut(editor_.selected().front()); });
    addSeparator();
    formation_ = add("selectFormation", tr("Select &Whole Formation"), "zone",
                     Qt::CTRL | Qt::SHIFT | Qt::Key_F, [this] { selectFormations(); });
    add("selectPrefab", tr("Select Sa&me Prefab"), "rock", {},
        [this] { selectAlike(&Placement::prefab); });
    add("selectLayer", tr("Select Whole &Layer"), "layer", {},
        [this] { selectAlike(&Placement::layer); });
    add("frameRocks", tr("&Frame Selected Rocks"), "frame", Qt::Key_F,
        [this] { emit frameWanted(); });
    connect(&editor, &RockEditor::changed, this, &RockCommands::refresh);
    refresh();
}

QAction* RockCommands::add(const QString& name, const QString& text, const QString& icon,
                           const QKeySequence& keys, const std::function<void()>& work) {
    QAction* action = makeAction(this, name, text, theme::icon(icon), keys, work);
    // Elsewhere some of these keys belong to the stages or the camera.
    action->setShortcutContext(Qt::WidgetShortcut);
    action->setShortcutVisibleInContextMenu(true);
    actions_.append(action);
    return action;
}

void RockCommands::addSeparator() {
    actions_.append(new QAction(this));
    actions_.back()->setSeparator(true);
}

QAction* RockCommands::actionFor(const QKeyEvent& event) const {
    const QKeySequence keys(QKeyCombination(event.modifiers() & ~Qt::KeypadModifier,
                                            static_cast<Qt::Key>(event.key())));
    const auto found = std::ranges::find_if(actions_, [&](const QAction* action) {
        return action->isEnabled() && !keys.isEmpty() && action->shortcut() == keys;
    });
    return found != actions_.end() ? *found : nullptr;
}

void RockCommands::refresh() {
    const std::vector<Placement>& rocks = editor_.selected();
    for (QAction* action : actions_) {
        action->setEnabled(!rocks.empty());
    }
    const auto editOf = [&](const Placement& rock) {
        return editor_.project().edits.find(rock.id);
    };
    pin_->setEnabled(
        std::ranges::any_of(rocks, [&](const Placement& rock) { return editOf(rock) == nullptr; }));
    revert_->setEnabled(std::ranges::any_of(rocks, [&](const Placement& rock) {
        return editOf(rock) != nullptr && editOf(rock)->original;
    }));
    formation_->setEnabled(
        std::ranges::any_of(rocks, [](const Placement& rock) { return rock.formation != 0; }));
    takeApart_->setEnabled(rocks.size() == 1 && editor_.library()[rocks[0].prefab]->isAssembly() &&
                           assemblies_.members().empty());
}

void RockCommands::fillSwapMenu(QMenu& menu) {
    menu.clear();
    if (editor_.isReady()) {
        for (const auto& prefab : editor_.library()) {
            menu.addAction(toText(prefab->name).replace('&', "&&"), this,
                           [this, name = prefab->name] { swapPrefab(name); });
        }
    }
}

void RockCommands::swapPrefab(const std::string& name) {
    if (const auto prefab =
            editor_.isReady() ? prefabNamed(editor_.library(), name) : std::nullopt) {
        editor_.replaceSelected(tr("Swap Prefab"),
                                [&](const Reseater& reseater, const Placement& rock) {
                                    return reseater.withPrefab(rock, *prefab);
                                });
    }
}

void RockCommands::selectFormations() {
    std::set<Hash> formations;
    for (const Placement& rock : editor_.selected()) {
        formations.insert(rock.formation);
    }
    editor_.selectWhere([&](const Placement& rock) {
        return editor_.selection().contains(rock.id) ||
               (rock.formation != 0 && formations.contains(rock.formation));
    });
}

template <class Key>
void RockCommands::selectAlike(Key Placement::*key) {
    std::set<Key> keys;
    for (const Placement& rock : editor_.selected()) {
        keys.insert(rock.*key);
    }
    editor_.selectWhere([&](const Placement& rock) { return keys.contains(rock.*key); });
}

void RockCommands::reroll() {
    ++rolls_;
    editor_.replaceSelected(tr("Reroll Rocks"),
                            [this](const Reseater& reseater, const Placement& rock) {
                                return reseater.rerolled(rock, rolls_);
                            });
}

// Along the cliff, so that the copies can be seen and are still in the ground.
void RockCommands::duplicate() {
    editor_.edit(tr("Duplicate Rocks"), [this](EditWriter& writer, Project&) {
        const Scene& scene = editor_.scene();
        const Bounds bounds = boundsOfRocks(*scene.library, editor_.selected());
        const float radius = bounds.sizes().maxCoeff() / 2;
        const Vec3 from = groundBehind(*scene.terrain, bounds.center(), radius);
        const Vec3 along = Vec3::UnitY().cross(groundNormal(*scene.terrain, onMap(from), radius));
        const Vec3 way = along.norm() > 0.1F ? along.normalized() : Vec3::UnitX();
        const Vec3 to = groundBehind(*scene.terrain, from + 1.2F * radius * way, radius);
        RockEditor::Ids copies;
        for (const Placement& rock : editor_.selected()) {
            Placement copy = slid(scene, rock, from, to, radius);
            copy.id = 0;
            copies.insert(writer.add(copy));
        }
        return copies;
    });
}

void RockCommands::pin() {
    editor_.edit(tr("Pin Rocks"), [this](EditWriter& writer, Project& project) {
        for (const Placement& rock : editor_.selected()) {
            if (project.edits.find(rock.id) == nullptr) {
                writer.change(rock, rock);
            }
        }
        return editor_.selection();
    });
}

void RockCommands::revert() {
    editor_.edit(tr("Revert Rocks"), [this](EditWriter&, Project& project) {
        for (const Placement& rock : editor_.selected()) {
            if (const HandEdit* edit = project.edits.find(rock.id);
                edit != nullptr && edit->original) {
                project.edits.drop(rock.id);
            }
        }
        return editor_.selection();
    });
}

void RockCommands::remove() {
    editor_.edit(tr("Delete Rocks"), [this](EditWriter& writer, Project&) {
        for (const Placement& rock : editor_.selected()) {
            writer.remove(rock);
        }
        return RockEditor::Ids();
    });
}

} // namespace scarp::ui
