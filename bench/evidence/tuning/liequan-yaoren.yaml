format: moot-case/2
id: liequan-yaoren
title: 唐悦诉冯国庆饲养动物损害责任纠纷案
procedure: prc-civil
event_date: 2024-06-01
hearing_date: 2025-09-15
parties:
- id: plaintiff
  name: 唐悦
  pleading: 被告遛狗未拴绳，其饲养的犬只将原告小腿咬伤。
  role: plaintiff
- id: defendant
  name: 冯国庆
  pleading: 咬人的是流浪狗，不是被告的狗。即便是，也是原告先踢狗所致。
  role: defendant
claims:
- id: claim
  title: 赔偿损失
  by: plaintiff
  against:
  - defendant
  elements:
  - id: dog
    statement: 咬伤唐悦的是冯国庆饲养的狗。
  - id: leash
    statement: 冯国庆没有给狗拴绳。
- id: provoked-defence
  title: 唐悦故意挑逗了狗
  by: defendant
  against:
  - plaintiff
  defeats:
  - claim
  elements:
  - id: provoked
    statement: 唐悦故意挑逗了狗。
agreed:
- 冯国庆养有一条黄色柴犬。
- 双方均住在阳光小区。
exhibits:
- id: x1
  label: 证据一
  party: plaintiff
  title: 微信记录
  text: 冯国庆：对不起，我家豆豆咬了你，疫苗钱我来出。唐悦：我明天去医院。
witnesses:
- id: w1
  name: 李保安
  party: plaintiff
  role: 小区保安
  statement:
  - 我在阳光小区当保安四年了。那天傍晚我在中心花园巡逻。老冯的柴犬没有拴绳，在草坪上乱跑。我看见那条柴犬扑上去咬了唐悦一口。
  - 唐悦只是路过，没有逗它，也没有踢它。我用对讲机叫了队长。
- id: w2
  name: 吴兰
  party: defendant
  role: 冯国庆的邻居
  statement:
  - 我每天晚饭后去跳广场舞。小区里常有几条流浪狗。老冯的狗平时很温顺。出事的时候我背对着花园，什么也没看见。
  - 老冯是退休教师。
