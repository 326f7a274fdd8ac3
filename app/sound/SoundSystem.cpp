#include "app/sound/SoundSystem.h"

#ifdef PARLOR_PULSEAUDIO

#include <QDeadlineTimer>
#include <atomic>
#include <memory>
#include <pulse/pulseaudio.h>

namespace parlor {
namespace {

bool serverAnswers() {
    constexpr int patienceMs = 2000, pollMicroseconds = 50'000;
    const std::unique_ptr<pa_mainloop, void (*)(pa_mainloop*)> loop(pa_mainloop_new(), pa_mainloop_free);
    if (!loop)
        return false;
    const std::unique_ptr<pa_context, void (*)(pa_context*)> context(
        pa_context_new(pa_mainloop_get_api(loop.get()), "Parlor"), pa_context_unref);
    if (!context || pa_context_connect(context.get(), nullptr, PA_CONTEXT_NOFLAGS, nullptr) < 0)
        return false;
    const QDeadlineTimer deadline(patienceMs);
    pa_context_state_t state = pa_context_get_state(context.get());
    while (PA_CONTEXT_IS_GOOD(state) && state != PA_CONTEXT_READY && !deadline.hasExpired() &&
           pa_mainloop_prepare(loop.get(), pollMicroseconds) >= 0 && pa_mainloop_poll(loop.get()) >= 0 &&
           pa_mainloop_dispatch(loop.get()) >= 0)
        state = pa_context_get_state(context.get());
    pa_context_disconnect(context.get());
    return state == PA_CONTEXT_READY;
}

} // namespace

bool soundSystemIsUp() {
    static std::atomic<bool> answered = false;
    if (!answered && serverAnswers())
        answered = true;
    return answered;
}

} // namespace parlor

#else

bool parlor::soundSystemIsUp() {
    return true;
}

#endif
