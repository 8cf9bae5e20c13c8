#include "ui/tools/editing/editing.h"

#include "core/io/export/placement_reader.h"
#include "core/placement/edits/hand_seating.h"
#include "ui/base/make_action.h"
#include "ui/base/qt_text.h"
#include "ui/tools/editing/edit_list.h"
#include "ui/tools/editing/picking.h"
#include "ui/tools/editing/place_tool.h"
#include "ui/viewport/tool_strip.h"
#include "ui/viewport/view_panel.h"
#include "ui/viewport/viewport.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/notice_bar.h"

namespace scarp::ui {
namespace {

/// With room to see what is round it.
Bounds surroundingsOf(const Bounds& bounds, double rockSize) {
    const float margin = 0.5F * bounds.sizes().maxCoeff() + static_cast<float>(rockSize);
    return {bounds.min().array() - margin, bounds.max().array() + margin};
}

} // namespace

Editing::Editing(Document& document, StageFocus& focus, const LiveResult& result, ViewPanel& view,
                 FilePicker& picker)
    : view_(view), editor_(document, focus, result), resolvedEdits_(result),
      assemblies_(new AssemblyEditBar(editor_)), commands_(editor_, *assemblies_, this),
      selectMenu_(new SelectMenu(editor_, this)), conflicts_(new NoticeBar("conflicts")),
      import_(makeAction(this, "importHeroes", tr("I&mport Hero Rocks…"), theme::icon("open"), {},
                         [this, &picker] {
                             picker.pickFile(tr("Import Hero Rocks"),
                                             {tr("Placement file"), {"json"}},
                                             [this](const Path& file) { importRocks(file); });
                         })) {
    commands_.setParent(this);
    QVBoxLayout* column = flushColumn(this);
    column->addWidget(conflicts_);
    column->addWidget(assemblies_);
    makeTools();

    connect(&editor_, &RockEditor::failed, this, &Editing::failed);
    connect(&reading_, &JobQueue::failed, this, &Editing::failed);
    connect(&resolvedEdits_, &ResolvedEdits::changed, this, &Editing::refreshConflicts);
    connect(&document, &Document::replaced, this, [this] {
        reading_.drop();
        assemblies_->abandon();
    });
    connect(assemblies_, &AssemblyEditBar::made, this, [this](const QString& name) {
        choosePrefab(name);
        emit succeeded(
            tr("%1 is in the rock library, for large blocks and as a hero rock").arg(name));
    });
    connect(&commands_, &RockCommands::frameWanted, this, [this] {
        const Bounds bounds = boundsOfRocks(editor_.library(), editor_.selected());
        view_.viewport().flyTo(surroundingsOf(bounds, editor_.scene().rockSize), Vec3::Zero());
    });
}

void Editing::makeTools() {
    const SelectTool::Context context{editor_, commands_, *assemblies_,
                                      *new SelectOptions(editor_, commands_, selectMenu_)};
    auto* move = new SelectTool({"moveTool", tr("Select and &Move"), "move", Qt::Key_G,
                                 tr("Select rocks to move, swap, pin or delete them.")},
                                GizmoMode::Move, context);
    auto* rotate =
        new SelectTool({"rotateTool", tr("Select and &Rotate"), "rotate", Qt::SHIFT | Qt::Key_R,
                        tr("Select rocks to turn them. While selecting, R alone will do.")},
                       GizmoMode::Rotate, context);
    auto* scale = new SelectTool({"scaleTool", tr("Select and &Scale"), "scale", Qt::Key_S,
                                  tr("Select rocks to make them larger or smaller.")},
                                 GizmoMode::Scale, context);
    auto* list = new EditListTool(context, resolvedEdits_);
    move_ = move;
    place_ = new PlaceTool(editor_, *assemblies_, import_);
    ToolStrip& strip = view_.tools();
    strip.add({move, rotate, scale, place_, list});

    for (const SelectTool* tool : std::initializer_list<SelectTool*>{move, rotate, scale, list}) {
        connect(tool, &SelectTool::rotateWanted, &strip,
                [&strip, rotate] { strip.activate(rotate); });
    }
    // A selection that cannot be seen must not be changed from the menu.
    connect(&strip, &ToolStrip::activated, this, [this](Tool* tool) {
        if (qobject_cast<SelectTool*>(tool) == nullptr) {
            editor_.select({});
        }
    });
    connect(selectMenu_, &SelectMenu::aboutToSelect, &strip, [&strip, move] {
        if (qobject_cast<SelectTool*>(strip.active()) == nullptr) {
            strip.activate(move);
        }
    });
    connect(list, &EditListTool::flightWanted, this, &Editing::flyTo);
    connect(conflicts_, &NoticeBar::remedyChosen, this, [&strip, list] {
        strip.activate(list);
        list->review();
    });
}

void Editing::choosePrefab(const QString& name) {
    place_->choosePrefab(name);
}

void Editing::place(const QString& prefab) {
    choosePrefab(prefab);
    view_.tools().activate(place_);
}

void Editing::editAssembly(const QString& name) {
    view_.tools().activate(move_);
    if (!editor_.isReady() || !assemblies_->members().empty()) {
        emit failed(editor_.isReady() ? tr("Finish the assembly that is laid out first.")
                                      : editor_.obstacle());
        return;
    }
    const Scene& scene = editor_.scene();
    const auto prefab = prefabNamed(*scene.library, name.toStdString());
    if (!prefab) {
        return;
    }
    const Camera& camera = view_.viewport().camera();
    const Vec3 middle = camera.pointUnder(*scene.terrain, camera.viewport() / 2);
    std::vector<Placement> copies;
    std::ranges::copy_if(*editor_.rocks(), std::back_inserter(copies),
                         [&](const Placement& rock) { return rock.prefab == *prefab; });
    if (copies.empty()) {
        const float size = (*scene.library)[*prefab]->shape.bounds().sizes().maxCoeff();
        const Vec3 ground = groundBehind(*scene.terrain, middle, size / 2);
        copies.push_back(seatHero(scene, *prefab, ground, {.size = size}));
    }
    const Placement nearest = std::ranges::min(
        copies, {}, [&](const Placement& rock) { return (rock.position - middle).norm(); });
    flyTo(boxOf(*scene.library, nearest));
    assemblies_->layOut(nearest);
}

// From in front of its cliff and a little above, as the way the camera faced may be through a hill.
void Editing::flyTo(const RockBox& place) {
    const Scene& scene = editor_.shownResult().scene;
    if (!scene.terrain) {
        return;
    }
    const Vec3 reach = place.oriented().reach();
    const Vec2 out = onMap(groundNormal(*scene.terrain, onMap(place.centre), reach.maxCoeff()));
    const Vec2 back = out.norm() > 0.3F ? out : Vec2(-onMap(view_.viewport().camera().up()));
    const Bounds bounds =
        surroundingsOf({place.centre - reach, place.centre + reach}, scene.rockSize);
    Vec3 sight = Vec3::Zero();
    for (const float rise : {0.5F, 0.9F, 1.6F, 4.0F}) {
        sight = Vec3(back.normalized().x(), rise, back.normalized().y()).normalized();
        const auto hill = scene.terrain->hit(place.centre + 2 * reach.norm() * sight, sight);
        if (!hill || (*hill - place.centre).norm() > 2 * bounds.sizes().norm()) {
            break;
        }
    }
    view_.viewport().flyTo(bounds, -sight);
}

void Editing::refreshConflicts() {
    if (const std::size_t count = resolvedEdits_.conflicting(); count > 0) {
        conflicts_->hold(tr("Hand edits that may no longer make sense: %1. Keep or drop them.")
                             .arg(countText(count)),
                         tr("Review…"));
    } else {
        conflicts_->clear();
    }
}

void Editing::importRocks(const Path& file) {
    const auto& terrain = editor_.shownResult().scene.terrain;
    if (!terrain) {
        emit failed(editor_.obstacle());
        return;
    }
    view_.tools().activate(move_);
    const auto take = [this, file](const PlacedRocks& placed) {
        const bool done = editor_.edit(tr("Import Hero Rocks"), [&](EditWriter& writer, Project&) {
            RockEditor::Ids ids;
            for (const Placement& rock : placed.rocks) {
                writer.takeOver(rock.id, {placed.prefabs[rock.prefab], rock.position, rock.rotation,
                                          rock.scale});
                ids.insert(rock.id);
            }
            return ids;
        });
        if (done) {
            emit succeeded(tr("Rocks imported from %1: %2")
                               .arg(nativeText(file.filename()), countText(placed.rocks.size())));
        }
    };
    const auto origin = editor_.project().heightmapOptions.originOr(terrain->ownOrigin());
    reading_.start([file, terrain, take, origin](const CancelFlag&) {
        return [take, placed = loadPlacements(file, *terrain, origin)] { take(placed); };
    });
}

} // namespace scarp::ui
