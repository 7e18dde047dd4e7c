package dev.regraft.engine.internal.trace;

import java.io.IOException;
import java.io.InputStream;
import java.lang.module.ModuleDescriptor;

/**
 * Tells whether anybody has set logging up. Asking {@link System#getLogger} would start {@code
 * java.util.logging}, which takes longer than all the rest of a short process's rewriting.
 */
public final class LogSetup {
  /** Whether a run should ask the logger for its level. */
  public static final boolean EXISTS = exists();

  private static final String FINDER = "java.lang.System$LoggerFinder";

  private LogSetup() {}

  private static boolean exists() {
    try {
      String forced = System.getProperty("regraft.log");
      if (forced != null) {
        return !forced.equals("false");
      }
      return System.getProperty("java.util.logging.config.file") != null
          || System.getProperty("java.util.logging.config.class") != null
          || System.getProperty("java.util.logging.manager") != null
          || System.getProperty("jdk.system.logger.level") != null
          || isFinderOnClassPath()
          || (System.getProperty("jdk.module.path") != null && isFinderOnModulePath());
    } catch (IOException | SecurityException unknown) {
      return true;
    }
  }

  // Unlike a class loader or a ServiceLoader, this does not search every module of the JDK first.
  private static boolean isFinderOnClassPath() throws IOException {
    Module classPath = ClassLoader.getSystemClassLoader().getUnnamedModule();
    try (InputStream entry = classPath.getResourceAsStream("META-INF/services/" + FINDER)) {
      return entry != null;
    }
  }

  private static boolean isFinderOnModulePath() {
    for (Module module : ModuleLayer.boot().modules()) {
      for (ModuleDescriptor.Provides provides : module.getDescriptor().provides()) {
        if (provides.service().equals(FINDER)) {
          return true;
        }
      }
    }
    return false;
  }
}
