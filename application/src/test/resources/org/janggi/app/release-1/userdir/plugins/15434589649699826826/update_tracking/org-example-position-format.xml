<?xml version="1.0" encoding="UTF-8"?><module codename="org.example.position.format">
    <module_version install_time="1798220086918" last="true" origin="installer" specification_version="1.0.0">
        <file crc="2332585118" name="config/Modules/org-example-position-format.xml"/>
        <file crc="1087356446" name="modules/org-example-position-format.jar"/>
        <file crc="222340281" name="update_tracking/org-example-position-format.xml"/>
    </module_version>
</module>
