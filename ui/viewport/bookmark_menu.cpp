#include "ui/viewport/bookmark_menu.h"

#include "core/base/error.h"
#include "ui/base/make_action.h"
#include "ui/base/qt_text.h"
#include "ui/document/document.h"
#include "ui/viewport/viewport.h"
#include "ui/widgets/theme.h"

#include <QInputDialog>

namespace scarp::ui {

BookmarkMenu::BookmarkMenu(Document& document, Viewport& viewport, QWidget* parent)
    : QMenu(tr("Boo&kmarks"), parent), document_(document), viewport_(viewport),
      renaming_(new QMenu(tr("&Rename"), this)), deleting_(new QMenu(tr("&Delete"), this)) {
    setObjectName("bookmarks");
    setIcon(theme::icon("bookmark"));
    addAction(makeAction(this, "addBookmark", tr("&Bookmark This View…"), theme::icon("add"),
                         Qt::CTRL | Qt::Key_K, [this] { add(); }));
    renaming_->setObjectName("renameBookmark");
    deleting_->setObjectName("deleteBookmark");
    addMenu(renaming_);
    addMenu(deleting_);
    addSeparator();
    connect(&document, &Document::changed, this, [this] {
        if (listed_ != document_.project().bookmarks) {
            refill();
        }
    });
    refill();
}

void BookmarkMenu::refill() {
    constexpr int keys = 9;
    listed_ = document_.project().bookmarks;
    // Later, as one of them may be the action that is running.
    for (QMenu* menu : {static_cast<QMenu*>(this), renaming_, deleting_}) {
        for (QAction* action : menu == this ? std::exchange(places_, {}) : menu->actions()) {
            menu->removeAction(action);
            action->deleteLater();
        }
    }
    for (const Bookmark& bookmark : listed_) {
        const QString text = toText(bookmark.name).replace('&', "&&");
        places_.append(addAction(text, this, [this, bookmark] { viewport_.goTo(bookmark); }));
        if (places_.size() <= keys) {
            places_.back()->setShortcut(QKeySequence(QString("Ctrl+%1").arg(places_.size())));
        }
        renaming_->addAction(text, this, [this, name = bookmark.name] { rename(name); });
        deleting_->addAction(text, this, [this, bookmark] {
            document_.edit(tr("Delete Bookmark"),
                           [&](Project& project) { std::erase(project.bookmarks, bookmark); });
        });
    }
    renaming_->setEnabled(!listed_.empty());
    deleting_->setEnabled(!listed_.empty());
}

void BookmarkMenu::askName(const QString& title, const QString& suggestion,
                           const std::function<void(const std::string&)>& then) {
    auto* dialog = new QInputDialog(parentWidget()->window());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(title);
    dialog->setLabelText(tr("Name of the bookmark"));
    dialog->setTextValue(suggestion);
    connect(
        dialog, &QInputDialog::textValueSelected, this, [then, suggestion](const QString& typed) {
            then((typed.simplified().isEmpty() ? suggestion : typed.simplified()).toStdString());
        });
    dialog->open();
}

// The name of one that is there already moves that one.
void BookmarkMenu::add() {
    if (!viewport_.plainInputs().drawnScene.terrain) {
        return;
    }
    const auto numbered = [](int number) { return tr("View %1").arg(number); };
    int number = 1;
    while (std::ranges::count(listed_, numbered(number).toStdString(), &Bookmark::name) > 0) {
        ++number;
    }
    askName(tr("Add Bookmark"), numbered(number),
            [this, view = viewport_.bookmark({})](const std::string& name) {
                document_.edit(tr("Add Bookmark"), [&](Project& project) {
                    const auto same = std::ranges::find(project.bookmarks, name, &Bookmark::name);
                    Bookmark& bookmark =
                        same != project.bookmarks.end() ? *same : project.bookmarks.emplace_back();
                    bookmark = view;
                    bookmark.name = name;
                });
            });
}

void BookmarkMenu::rename(const std::string& name) {
    askName(tr("Rename Bookmark"), toText(name), [this, name](const std::string& typed) {
        document_.tryEdit(tr("Rename Bookmark"), [&](Project& project) {
            for (Bookmark& bookmark : project.bookmarks) {
                if (bookmark.name == name) {
                    bookmark.name = typed;
                } else if (bookmark.name == typed) {
                    throw Error(tr("there is a bookmark called %1 already")
                                    .arg(toText(typed))
                                    .toStdString());
                }
            }
        });
    });
}

} // namespace scarp::ui
