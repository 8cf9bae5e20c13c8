#include "ui/viewport/sun_popup.h"

#include "ui/viewport/viewport.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/number_field.h"

#include <QGridLayout>

namespace scarp::ui {

SunPopup::SunPopup(Viewport& viewport, QAction* lightWall, QWidget* parent)
    : QFrame(parent, Qt::Popup), viewport_(viewport) {
    setObjectName("sunPopup");
    setFrameShape(StyledPanel);
    setFixedWidth(16 * fontMetrics().height());
    auto* grid = new QGridLayout(this);
    grid->setColumnStretch(1, 1);
    const auto addField = [&](const char* name, const QString& label, const QString& help,
                              Range limits, float Sun::*angle) {
        ScrubField* field = makeNumberField(name, label, help, limits, "degrees");
        field->setScale(limits, static_cast<double>(Sun().*angle));
        const int row = grid->rowCount();
        grid->addWidget(plainLabel(label), row, 0);
        grid->addWidget(field, row, 1);
        connect(field, &ScrubField::edited, &viewport, [&viewport, angle](const Value& value) {
            Sun sun = viewport.sun();
            sun.*angle = static_cast<float>(std::get<double>(value));
            viewport.setSun(sun);
        });
        const auto follow = [&viewport, field, angle] {
            field->setValue(static_cast<double>(viewport.sun().*angle));
        };
        connect(&viewport, &Viewport::modeChanged, field, follow);
        follow();
    };
    addField("sun.bearing", tr("Direction"), tr("0 is the top of the heightmap, and 90 its right."),
             {0, 360}, &Sun::bearing);
    addField("sun.elevation", tr("Height"), tr("Above the horizon. A low sun shows the relief."),
             {lowestSun, 90}, &Sun::elevation);
    QToolButton* button = actionButton(lightWall);
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    grid->addWidget(button, grid->rowCount(), 0, 1, 2);
}

void SunPopup::popUp() {
    move(viewport_.mapToGlobal(QPoint(viewport_.width() - width(), 0)));
    show();
}

} // namespace scarp::ui
