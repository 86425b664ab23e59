// Lets an asynchronous exception, such as Ctrl-C or a timeout, end a long call of libthc.
//
// GHC announces one to a thread in an `interruptible` foreign call by sending it SIGPIPE. The
// handler here notes that, and libthc asks for the note while it waits.
#define _GNU_SOURCE

#include <signal.h>
#include <stddef.h>
#include <stdint.h>

// The model needs no allocation, which a signal handler may not make.
static _Thread_local volatile sig_atomic_t interrupted __attribute__((tls_model("initial-exec")));
static struct sigaction previous;

static void note_interrupt(int number, siginfo_t* info, void* context) {
  if (info->si_code == SI_TKILL) {
    interrupted = 1;
  } else if (previous.sa_flags & SA_SIGINFO) {
    previous.sa_sigaction(number, info, context);
  } else if (previous.sa_handler != SIG_IGN && previous.sa_handler != SIG_DFL) {
    previous.sa_handler(number);
  }
}

void thc_haskell_watch_interrupts(void) {
  struct sigaction action = {.sa_sigaction = note_interrupt, .sa_flags = SA_SIGINFO};
  sigaction(SIGPIPE, &action, &previous);
}

void thc_haskell_forget_interrupt(void) { interrupted = 0; }

int32_t thc_haskell_is_interrupted(void* context, double seconds) {
  (void)context, (void)seconds;
  return interrupted;
}
