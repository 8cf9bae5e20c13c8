#include "ui/tools/editing/assembly_edit_bar.h"

#include "core/model/library/assembly.h"
#include "core/placement/edits/resolved_edit.h"
#include "ui/base/qt_text.h"
#include "ui/widgets/controls.h"

#include <QInputDialog>
#include <QPushButton>

namespace scarp::ui {
namespace {

bool isHeroIn(const HandEdits& edits, Hash id) {
    const HandEdit* edit = edits.find(id);
    return edit != nullptr && edit->kind() == HandEdit::Kind::Hero;
}

} // namespace

AssemblyEditBar::AssemblyEditBar(RockEditor& editor)
    : editor_(editor), message_(wrappedLabel({}, theme::text)) {
    setObjectName("assemblyEditBar");
    QPalette colours = palette();
    colours.setColor(QPalette::Window, theme::selection.darker(130));
    setPalette(colours);
    setAutoFillBackground(true);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(10, 6, 6, 6);
    row->addWidget(message_, 1);
    const auto addButton = [&](const QString& name, const QString& text, const QString& tip,
                               void (AssemblyEditBar::*work)()) {
        auto* button = new QPushButton(text);
        button->setObjectName(name);
        button->setToolTip(plainTip(tip));
        button->setFocusPolicy(Qt::TabFocus);
        connect(button, &QPushButton::clicked, this, work);
        row->addWidget(button);
    };
    addButton("updateAssembly", tr("Update Assembly"),
              tr("Every copy of the assembly takes this arrangement."), &AssemblyEditBar::gather);
    addButton("leaveApart", tr("Leave Apart"),
              tr("These stay separate rocks, and the assembly stays as it was."),
              &AssemblyEditBar::abandon);
    connect(&editor, &RockEditor::changed, this, &AssemblyEditBar::refresh);
    hide();
}

void AssemblyEditBar::askToMake() {
    if (editor_.selected().empty()) {
        return;
    }
    auto* dialog = new QInputDialog(window());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(tr("Make Assembly"));
    dialog->setLabelText(tr("Name (an assembly that has it already is replaced):"));
    dialog->setTextValue(toText(unusedPrefabName(editor_.library(), "assembly")));
    connect(dialog, &QInputDialog::textValueSelected, this, &AssemblyEditBar::make);
    dialog->open();
}

void AssemblyEditBar::make(const QString& name) {
    const bool done = editor_.edit(tr("Make Assembly"), [&](EditWriter& writer, Project& project) {
        const std::vector<Placement>& rocks = editor_.selected();
        AssembledRocks whole = assembled(editor_.scene(), name.toStdString(), rocks);
        project.library.put(std::move(whole.assembly));
        // Hero rocks were laid out to become it. Rocks of the cliff only stood model.
        if (!std::ranges::all_of(
                rocks, [&](const Placement& rock) { return isHeroIn(project.edits, rock.id); })) {
            return RockEditor::Ids();
        }
        for (const Placement& rock : rocks) {
            writer.remove(rock);
        }
        return RockEditor::Ids{writer.add(0, whole.rock, whole.box)};
    });
    if (done) {
        emit made(name.trimmed());
    }
}

void AssemblyEditBar::layOut(Placement whole) {
    Layout layout{whole.id, namedRock(editor_.library(), whole), editor_.project().edits};
    editor_.edit(tr("Edit Assembly"), [&](EditWriter& writer, Project&) {
        if (whole.id != 0) {
            writer.remove(whole);
        }
        for (const Placement& member : membersOf(editor_.library(), whole)) {
            writer.add(member);
        }
        layout_ = std::move(layout);
        return RockEditor::Ids();
    });
}

RockEditor::Ids AssemblyEditBar::members() const {
    RockEditor::Ids ids;
    if (layout_) {
        for (const auto& edit : editor_.project().edits.items()) {
            if (edit->kind() == HandEdit::Kind::Hero && layout_->before.find(edit->id) == nullptr) {
                ids.insert(edit->id);
            }
        }
    }
    return ids;
}

void AssemblyEditBar::gather() {
    if (!layout_) {
        return;
    }
    const bool done =
        editor_.edit(tr("Update Assembly"), [&](EditWriter& writer, Project& project) {
            std::vector<Placement> rocks;
            for (const Hash id : members()) {
                if (const Placement* rock = findRock(*editor_.rocks(), id)) {
                    rocks.push_back(*rock);
                    writer.remove(*rock);
                }
            }
            AssembledRocks whole = reassembled(editor_.scene(), layout_->frame, std::move(rocks));
            project.library.put(std::move(whole.assembly));
            project.edits.drop(layout_->id);
            return RockEditor::Ids{writer.add(layout_->id, whole.rock, whole.box)};
        });
    if (done) {
        abandon();
    }
}

void AssemblyEditBar::abandon() {
    layout_.reset();
    editor_.select(editor_.selection());
}

void AssemblyEditBar::refresh() {
    // Once the laying out is undone, later hero rocks have nothing to do with it.
    if (members().empty()) {
        layout_.reset();
    }
    if (layout_) {
        message_->setText(tr("Arranging %1. Move, add or delete its rocks, which are green.")
                              .arg(toText(layout_->frame.prefab)));
    }
    setVisible(layout_.has_value());
}

} // namespace scarp::ui
