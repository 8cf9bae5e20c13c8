#include "ui/cache_menu.h"

#include "ui/base/make_action.h"
#include "ui/base/qt_text.h"
#include "ui/document/live_result.h"

#include <QActionGroup>
#include <QCoreApplication>
#include <QMenu>

#include <set>

namespace scarp::ui {
namespace {

constexpr const char* cacheKey = "cache/megabytes";
constexpr unsigned usualCacheMegabytes = 1024;

QString megabytesText(std::size_t megabytes) {
    return QCoreApplication::translate("Menus", "%1 MB").arg(countText(megabytes));
}

} // namespace

QMenu* makeCacheMenu(QWidget* window, UserSettings& settings, LiveResult& result) {
    bool isNumber = false;
    const unsigned stored = settings.value(cacheKey).toUInt(&isNumber);
    const unsigned chosen = isNumber ? stored : usualCacheMegabytes;
    result.setCacheBytes(std::size_t{chosen} << 20U);

    auto* menu =
        new QMenu(QCoreApplication::translate("Menus", "&Memory for Earlier Results"), window);
    menu->setObjectName("cache");
    auto* group = new QActionGroup(menu);
    for (const unsigned megabytes :
         std::set{chosen, 0U, 256U, 512U, usualCacheMegabytes, 2048U, 4096U, 8192U}) {
        QAction* action = makeAction(group, QString("cache.%1").arg(megabytes),
                                     megabytesText(megabytes), {}, {}, [=, &settings, &result] {
                                         settings.setValue(cacheKey, megabytes);
                                         result.setCacheBytes(std::size_t{megabytes} << 20U);
                                     });
        action->setCheckable(true);
        action->setChecked(megabytes == chosen);
        menu->addAction(group->addAction(action));
    }
    menu->addSeparator();
    QAction* used = menu->addAction(QString());
    used->setEnabled(false);
    QObject::connect(menu, &QMenu::aboutToShow, used, [used, &result] {
        used->setText(QCoreApplication::translate("Menus", "In use, with the present result: %1")
                          .arg(megabytesText(result.cachedBytes() >> 20U)));
    });
    return menu;
}

} // namespace scarp::ui
