package dev.regraft.integration.matching;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;

/** Counts work by the memory that it allocates, which unlike its time is the same under load. */
final class Allocation {
  private Allocation() {}

  static long bytes(Runnable work) {
    ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    long before = threads.getCurrentThreadAllocatedBytes();
    work.run();
    return threads.getCurrentThreadAllocatedBytes() - before;
  }
}
