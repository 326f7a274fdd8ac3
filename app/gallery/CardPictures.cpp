#include "app/gallery/CardPictures.h"

#include "games/script/Script.h"
#include "widgets/factory/WidgetFactory.h"
#include "widgets/screen/ScreenWidget.h"

namespace parlor {
namespace {

View playToPicture(const Game& game) {
    Script script(Session(game, {.seed = 1}), {.print = [](const std::string&) {}}, Script::Production::Pictures);
    for (const std::string_view line : splitLines(game.demo.substr(0, game.demo.find("# picture"))))
        script.run(line);
    Session& session = script.session();
    session.output().wantsSound = session.output().wantsVoices = true;
    script.run("frames 6");
    View view{.game = &game, .machine = session.machine().clone(), .voices = session.output().voices};
    if (!session.machine().still()) {
        const Frame frame = session.picture();
        view.frame = toImage(frame);
        view.pixelAspect = frame.pixelAspect;
    }
    return view;
}

} // namespace

CardPictures::CardPictures() {
    pool_.setMaxThreadCount(1);
    pool_.setThreadPriority(QThread::LowPriority);
}

CardPictures::~CardPictures() {
    pool_.clear();
    pool_.waitForDone();
}

void CardPictures::request(const Game& game) {
    pool_.start([this, &game] {
        QMetaObject::invokeMethod(this, [this, view = playToPicture(game)] {
            const std::unique_ptr<MachineWidget> widget(makeMachineWidget(view.game->machine->id));
            widget->resize(widget->sizeHint());
            widget->setView(view);
            emit ready(view.game, widget->picture());
        });
    });
}

} // namespace parlor
