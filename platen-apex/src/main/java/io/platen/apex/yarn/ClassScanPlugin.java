package io.platen.apex.yarn;

import com.datatorrent.stram.webapp.TypeGraphFactory;
import org.apache.apex.engine.api.plugin.DAGExecutionPlugin;

/**
 * Lets the master's web service start, which Apex's command line needs in order to inspect or stop
 * an application. The service scans the class path once, and fails on any class newer than Java 8;
 * this plug-in, which the master loads earlier, has it scan nothing.
 */
public final class ClassScanPlugin implements DAGExecutionPlugin<DAGExecutionPlugin.Context<?>> {
  private static final String CLASS_PATH = "java.class.path";

  /** Called by the master's service loader. */
  public ClassScanPlugin() {}

  @Override
  public void setup(DAGExecutionPlugin.Context<?> context) {
    String classPath = System.setProperty(CLASS_PATH, "");
    try {
      TypeGraphFactory.createTypeGraphProtoType();
    } finally {
      System.setProperty(CLASS_PATH, classPath);
    }
  }

  @Override
  public void teardown() {}
}
