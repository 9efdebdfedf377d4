<?xml version="1.0"?>
<configuration>
  <property>
    <name>
      dt.application.Ads.operator.parser.prop.jsonSchema
    </name>
    <value>
      {
        "padding": "_",
        "alignment": "left",
        "fields": [
          {"name": "adId", "type": "Integer", "length": "3", "padding": "0"},
          {"name": "campaignId", "type": "Integer", "length": "3", "padding": " "},
          {"name": "adName", "type": "String", "length": "10", "alignment": "right"},
          {"name": "bidPrice", "type": "Double", "length": "3"},
          {"name": "startDate", "type": "Date", "format": "yyyy-MM-dd HH:mm:ss", "length": "19"},
          {"name": "endDate", "type": "Date", "format": "dd/MM/yyyy", "length": "10"},
          {"name": "securityCode", "type": "Long", "length": "5"},
          {"name": "active", "type": "Boolean", "length": "5", "trueValue": "true", "falseValue": "false"},
          {"name": "optimized", "type": "Boolean", "length": "1", "trueValue": "y", "falseValue": "n"},
          {"name": "parentCampaign", "type": "String", "length": "10"},
          {"name": "weatherTargeted", "type": "Character", "length": "1"}
        ]
      }
    </value>
  </property>
  <property>
    <name>dt.application.Ads.operator.parser.prop.header</name>
    <value>ADS OF MARCH</value>
  </property>
  <property>
    <name>dt.application.Ads.operator.parser.port.out.attr.TUPLE_CLASS</name>
    <value>io.platen.apex.parser.Ad</value>
  </property>
  <property>
    <name>dt.operator.parser.attr.PARTITIONER</name>
    <value>com.datatorrent.common.partitioner.StatelessPartitioner:2</value>
  </property>
</configuration>
