#include "base/thread.hpp"

#include <pthread.h>

#include <csignal>
#include <initializer_list>

namespace thc {

bool start_background_thread(void* (*body)(void*), void* argument) noexcept {
  // A thread inherits its mask. Faults stay unblocked, so that crash reporters still see them.
  sigset_t blocked;
  sigset_t callers;
  sigfillset(&blocked);
  for (const int fault : {SIGSEGV, SIGBUS, SIGFPE, SIGILL}) sigdelset(&blocked, fault);
  pthread_sigmask(SIG_SETMASK, &blocked, &callers);
  pthread_t thread{};
  const bool started = pthread_create(&thread, nullptr, body, argument) == 0;
  pthread_sigmask(SIG_SETMASK, &callers, nullptr);
  if (started) pthread_detach(thread);
  return started;
}

}  // namespace thc
