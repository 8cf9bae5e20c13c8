#pragma once

#include <QFrame>

class QLabel;
class QPushButton;
class QToolButton;

namespace scarp::ui {

/// A message that stays until it is put right or dismissed, and does not stop the user's work.
class NoticeBar : public QFrame {
    Q_OBJECT

public:
    explicit NoticeBar(const QString& objectName);

    /// The user can dismiss this one.
    void report(const QString& message);

    /// This one stays until clear(), with a button if `remedy` names one.
    void hold(const QString& message, const QString& remedy);

    void clear();
    QString message() const;

signals:
    void remedyChosen();

private:
    QLabel* message_;
    QPushButton* remedy_;
    QToolButton* dismiss_;
};

} // namespace scarp::ui
