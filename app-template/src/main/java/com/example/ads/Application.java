package com.example.ads;

import com.datatorrent.api.DAG;
import com.datatorrent.api.StreamingApplication;
import com.datatorrent.api.annotation.ApplicationAnnotation;
import io.platen.apex.BlockRecordReaderModule;
import io.platen.apex.FlatFileWriter;
import io.platen.apex.RecordParser;
import io.platen.apex.stream.InThread;
import org.apache.hadoop.conf.Configuration;

/**
 * Reads a directory of ads, and writes the good ones and the rejects. All settings are in {@code
 * META-INF/properties.xml}.
 */
@ApplicationAnnotation(name = "Ads")
public class Application implements StreamingApplication {
  @Override
  public void populateDAG(DAG dag, Configuration configuration) {
    BlockRecordReaderModule input = dag.addModule("input", new BlockRecordReaderModule());
    RecordParser parser = dag.addOperator("parser", new RecordParser());
    FlatFileWriter records = dag.addOperator("records", new FlatFileWriter());
    FlatFileWriter rejects = dag.addOperator("rejects", new FlatFileWriter());

    // Each partition reads, parses and writes its share of the blocks in one thread.
    InThread.connect(dag, "lines", input.positioned, parser.in);
    // An operator of your own that works on each Ad goes between these two ports.
    InThread.connect(dag, "ads", parser.out, records.in);
    InThread.connect(dag, "problems", parser.problems, rejects.in);
  }
}
