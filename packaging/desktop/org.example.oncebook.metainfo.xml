<?xml version="1.0" encoding="UTF-8"?>
<!-- The project states no licence and has no home page, so neither is given here. -->
<component type="desktop-application">
  <id>org.example.oncebook</id>
  <name>Oncebook Console</name>
  <name xml:lang="ko">Oncebook 콘솔</name>
  <name xml:lang="ru">Консоль Oncebook</name>
  <summary>Sort out stuck automations, with nothing done twice</summary>
  <summary xml:lang="ko">멈춘 자동화 작업을 중복 처리 없이 정리합니다</summary>
  <summary xml:lang="ru">Разбирайте зависшие автоматизации, ничего не выполняя дважды</summary>
  <description>
    <p>Automations ask the ledger before they place an order, send a message or pay out, so that nothing happens twice. Here you sort out whatever got stuck.</p>
    <p xml:lang="ko">자동화는 주문, 메시지 발송, 지급 전에 원장에 먼저 물어보므로 같은 일이 두 번 처리되지 않습니다. 여기서는 도중에 멈춘 일을 정리합니다.</p>
    <p xml:lang="ru">Прежде чем оформить заказ, отправить сообщение или сделать выплату, автоматизации сверяются с реестром, чтобы ничего не произошло дважды. Здесь вы разбираете то, что зависло.</p>
  </description>
  <launchable type="desktop-id">oncebook-console.desktop</launchable>
  <provides>
    <binary>oncebook-console</binary>
    <mediatype>x-scheme-handler/oncebook</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
