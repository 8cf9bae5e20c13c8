#pragma once

#include "core/model/bookmark.h"

#include <QMenu>
#include <functional>

namespace scarp::ui {

class Document;
class Viewport;

/// Goes to the project's bookmarks, and adds, renames and deletes them.
class BookmarkMenu : public QMenu {
    Q_OBJECT

public:
    BookmarkMenu(Document& document, Viewport& viewport, QWidget* parent);

private:
    void refill();
    void askName(const QString& title, const QString& suggestion,
                 const std::function<void(const std::string&)>& then);
    void add();
    void rename(const std::string& name);

    Document& document_;
    Viewport& viewport_;
    QMenu* renaming_;
    QMenu* deleting_;
    QList<QAction*> places_;
    std::vector<Bookmark> listed_;
};

} // namespace scarp::ui
