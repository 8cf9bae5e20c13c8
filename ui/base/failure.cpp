#include "ui/base/failure.h"

#include "core/base/cancel.h"
#include "ui/base/qt_text.h"

#include <QCoreApplication>

#include <new>

namespace scarp::ui {

QString failureOf(const std::function<void()>& work) {
    try {
        work();
        return {};
    } catch (const Cancelled&) {
        return {};
    } catch (const std::bad_alloc&) {
        return QCoreApplication::translate("Failure", "There is not enough memory.");
    } catch (const std::exception& error) {
        return messageText(error.what());
    }
}

} // namespace scarp::ui
